package rules

import "slices"

// Ruleset is one game. It offers whole actions, because games differ in procedure as well as numbers.
//
// Callers go through Play, which makes the refusals that all games share and keeps air
// full for those who breathe. A method that returns a *Refusal must do so before it
// rolls or changes anything, and it changes only the scene that it is given.
// A game that also implements Combat runs holds, saves and spells.
type Ruleset interface {
	// Info describes the game. Callers must not change what it returns.
	Info() *Info
	// Air returns the rounds that a full breath lasts, for a creature with no supply of its own.
	Air(p *Play, c *Creature) int

	Swim(p *Play, c *Creature, o SwimOptions) error
	// Dive does whatever the game adds to going under on purpose. Play then submerges the creature.
	Dive(p *Play, c *Creature, o DiveOptions) error
	Attack(p *Play, a Attack) error
	// Act pays for any other strenuous action.
	Act(p *Play, c *Creature, o ActOptions)
	// Check makes one of Info's checks.
	Check(p *Play, c *Creature, o CheckOptions) error
	// Rest recovers for length of Info's RestUnit. The creature is alive and has air.
	Rest(p *Play, c *Creature, length int)
	// EndRound swims, spends air, drowns and makes dying rolls for one living creature.
	EndRound(p *Play, c *Creature)

	// Harm deals lethal damage to a living creature, and settles its condition.
	Harm(p *Play, c *Creature, damage int)
	// Heal restores hit points to a living creature, and settles its condition.
	Heal(p *Play, c *Creature, amount int) error
	// Settle makes a living creature's condition and tallies agree with its numbers, whatever
	// set them: a GM, fresh air or another ruleset. A second call changes nothing.
	Settle(p *Play, c *Creature)
}

// Edition names a set of built-in weapon, armour and creature tables.
type Edition string

// The editions.
const (
	Edition35  Edition = "3.5"
	EditionPF1 Edition = "pf1"
	Edition51  Edition = "5.1"
	Edition52  Edition = "5.2"
	EditionPF2 Edition = "pf2"
)

// Info is what a ruleset declares about itself.
type Info struct {
	// Name is what an admin types. It is stored, so it never changes.
	Name string
	// Summary tells an admin which game this is, in at most 80 characters.
	Summary  string
	Edition  Edition
	RestUnit string
	// NetHP shows hit points less nonlethal damage on boards.
	NetHP bool
	// Waters starts with Calm.
	Waters   []WaterKind
	Checks   []CheckKind
	Features []Feature
	// Settings are the game's own, apart from its waters' DCs and those that every table has.
	Settings []Setting
	Topics   []Topic
	// Effects are the conditions and traits that the game runs.
	Effects *EffectTable
	// Actions is how many a turn has, in a game that counts them; otherwise 0.
	Actions int
}

// WaterKind is a kind of water and its usual DC. A DC of 0 asks for no check.
type WaterKind struct {
	Name string
	DC   int
}

// CheckKind is something that Play.Check can roll.
type CheckKind struct {
	Name, Help string
	// Features are the options that this check reads, out of FeatureHours, FeatureMinutes and FeatureRocks.
	Features []Feature
}

// Feature is a command option or sheet field that only some rulesets have, under the name that users type.
type Feature string

// Command options.
const (
	FeaturePace         Feature = "pace"
	FeatureFast         Feature = "fast"
	FeatureTake10       Feature = "take-10"
	FeaturePrepared     Feature = "prepared"
	FeatureAdvantage    Feature = "advantage"
	FeatureDisadvantage Feature = "disadvantage"
	FeatureActions      Feature = "actions"
	FeatureSpeak        Feature = "speak"
	FeatureGestures     Feature = "gestures"
	FeatureHours        Feature = "hours"
	FeatureMinutes      Feature = "minutes"
	FeatureRocks        Feature = "rocks"
	FeatureExhaustion   Feature = "exhaustion"
	FeatureWounded      Feature = "wounded"
	FeaturePin          Feature = "pin"
)

// Sheet, gear and weapon fields.
const (
	FeatureSwimRate  Feature = "swim-rate"
	FeatureEndurance Feature = "endurance"
	FeatureSave      Feature = "save"
	FeatureLevel     Feature = "level"
	FeatureSize      Feature = "size"
	FeaturePenalty   Feature = "penalty"
	FeatureStrength  Feature = "strength"
	FeatureBulk      Feature = "bulk"
	FeatureCrit      Feature = "crit"
	FeatureLongRange Feature = "long-range"
	FeatureAgile     Feature = "agile"
	FeatureDeadly    Feature = "deadly"
	// FeatureThreeSaves is Fortitude, Reflex and Will, and FeatureSixSaves a save for each ability.
	FeatureThreeSaves  Feature = "fort"
	FeatureSixSaves    Feature = "str-save"
	FeatureProficiency Feature = "proficiency"
	FeatureBAB         Feature = "bab"
	FeatureTouchAC     Feature = "touch-ac"
	FeatureCMD         Feature = "cmd"
	FeatureEscapeDC    Feature = "escape-dc"
	FeatureConstrict   Feature = "constrict"
	FeatureConstrictDC Feature = "constrict-dc"
	// FeatureStackingTempHP is temporary hit points that add up.
	FeatureStackingTempHP Feature = "stacking-temporary"
	// FeatureOneRollForDarts is one roll of damage for all the targets of a spell that needs no attack and allows no save.
	FeatureOneRollForDarts Feature = "one-roll-for-darts"
)

// Has reports whether the ruleset uses the feature.
func (i *Info) Has(f Feature) bool { return slices.Contains(i.Features, f) }

// Water returns the named kind of water.
func (i *Info) Water(name string) (WaterKind, bool) {
	at := slices.IndexFunc(i.Waters, func(w WaterKind) bool { return w.Name == name })
	if at < 0 {
		return WaterKind{}, false
	}
	return i.Waters[at], true
}

// Topic is one part of a ruleset's manual, shown in play and written into the docs.
type Topic struct {
	// Name is one lower-case word, such as "swimming".
	Name    string
	Clauses []Clause
}

// Clause is one rule in our own words. In Text, {name} stands for the value in force of that setting.
type Clause struct {
	Text string
	// Ruling marks what we decided where the game is silent.
	Ruling bool
}

// Rule returns a clause that comes from the game.
func Rule(text string) Clause { return Clause{Text: text} }

// Ruling returns a clause that is ours.
func Ruling(text string) Clause { return Clause{Text: text, Ruling: true} }
