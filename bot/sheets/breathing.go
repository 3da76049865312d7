package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

const roundsAMinute = 10

func (b *builder) breathe(how rules.Breathes, kind MarkKind, why string) {
	b.Sheet.Breathes = how
	b.mark("breathes", kind, "%s: %s", how, why)
}

func (b *builder) breatheAir() {
	if b.Sheet.SwimSpeed > 0 {
		b.breathe(rules.BreathesAir, Assumed, "a swim speed does not mean gills")
	}
}

// setThirdBreathing reads a 3.5 or PF1 creature's type with its subtypes, its list of
// special qualities, and what its prose says after "hold its breath".
func (b *builder) setThirdBreathing(kind, qualities, holding string) {
	kind, qualities = strings.ToLower(kind), strings.ToLower(qualities)
	switch {
	case b.Sheet.Con == 0:
		b.breathe(rules.BreathesNone, Computed, "no Constitution score")
	case hasWord(kind, "undead", "construct", "elemental"), hasWord(qualities, "no breath", "breathless"):
		b.breathe(rules.BreathesNone, Computed, "its kind does not breathe")
	case hasWord(qualities, "amphibious"):
		b.breathe(rules.BreathesBoth, Computed, "amphibious")
	case hasWord(kind, "aquatic"):
		b.breathe(rules.BreathesWater, Computed, "the aquatic subtype")
	case hasWord(kind, "water"), hasWord(qualities, "water breathing"):
		b.breathe(rules.BreathesBoth, Computed, "the water subtype or water breathing")
	case hasWord(qualities, "hold breath"):
		b.holdBreath(holding)
	default:
		b.breatheAir()
	}
}

// breathingIn returns, as more entries for a list of special qualities, what a block's passages say of breathing.
func breathingIn(passages []passage) (qualities string) {
	for _, p := range passages {
		switch name := strings.ToLower(p.name); {
		case name == "amphibious", name == "hold breath", name == "water breathing", name == "no breath":
			qualities += ", " + name
		case breathesWater(p.text):
			qualities += ", water breathing"
		case hasWord(p.text[:sentenceEnd(p.text, 0)], "can hold its breath", "can hold their breath"):
			qualities += ", hold breath"
		}
	}
	return qualities
}

var canBreatheWater = pattern(`^(?:also )?breathe? (?:both |either |freely |normally )?(?:under ?water|water|in water|air (?:and|or) water)`)

// breathesWater reports whether lower-case prose opens by saying that the creature itself can breathe water.
func breathesWater(text string) bool {
	subject, rest, found := strings.Cut(text[:sentenceEnd(text, 0)], " can ")
	return found && canBreatheWater().MatchString(rest) &&
		!hasWord(subject, "if", "unless", "that", "who", "while", "when", "target", "creature", "creatures", "allies", "rider", "victim")
}

// setFifthBreathing reads a 5e creature's type and the text of its traits, each under its heading.
func (b *builder) setFifthBreathing(kind, traits string) {
	lower := strings.ToLower(traits)
	holding := trait(lower, "hold breath")
	switch {
	case strings.Contains(trait(lower, "amphibious"), "breathe"):
		b.breathe(rules.BreathesBoth, Computed, "amphibious")
	case strings.Contains(trait(lower, "water breathing"), "breathe"):
		b.breathe(rules.BreathesWater, Computed, "Water Breathing")
	case hasWord(lower, "doesn't require air", "does not require air", "doesn't need to breathe", "does not need to breathe"):
		b.breathe(rules.BreathesNone, Computed, "it needs no air")
	case hasWord(strings.ToLower(kind), "undead", "construct"):
		b.breathe(rules.BreathesNone, Assumed, "undead and constructs seldom need air")
	case strings.Contains(holding, "out of water"):
		b.breathe(rules.BreathesWater, Assumed, "it holds its breath out of water")
	case holding != "":
		b.holdBreath(holding)
	case strings.Contains(lower, " can breathe air and water."):
		b.breathe(rules.BreathesBoth, Assumed, "a trait speaks of breathing air and water")
	case hasWord(strings.ToLower(kind), "elemental") && (b.Sheet.SwimSpeed > 0 || slices.Contains(b.Sheet.Immune, rules.Defence{Against: "exhaustion"})):
		b.breathe(rules.BreathesNone, Assumed, "our ruling for an elemental that swims or never tires")
	default:
		b.breatheAir()
	}
}

var headingEnd = pattern(`^[a-z]* ?(?:\([^)]*\))?[.:] ?([^.]+)`)

// trait returns the first sentence under a heading, which may be misspelt at its end.
func trait(text, heading string) string {
	for range maxTries {
		_, after, found := strings.Cut(text, heading)
		if !found {
			break
		}
		if m := headingEnd().FindStringSubmatch(clip(after, 2*maxTitle)); m != nil && strings.Contains(m[1], "breath") {
			return m[1]
		}
		text = after
	}
	return ""
}

const amount = `(\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten)`

var (
	breathByCon  = pattern(`(round|minute|hour)s equal to (?:` + amount + ` ?(?:x |times )?|(twice) )?(?:\w+ )?con`)
	breathAPoint = pattern(amount + ` (round|minute|hour)s? (?:per|for each|for every) (?:point of )?(?:\w+ )?con`)
	breathFixed  = pattern(`for (?:up to |about )?` + amount + ` (round|minute|hour)`)
)

// holdBreath reads a supply such as "15 minutes" or "rounds equal to 4 times its Constitution".
func (b *builder) holdBreath(text string) {
	s := &b.Sheet
	byCon := func(times int, unit string, kind MarkKind, why string) {
		s.Breath = times * s.Con * roundsIn[unit]
		b.mark("breath", kind, "%d rounds: %s, %d × Con %ss", s.Breath, why, times, unit)
	}
	if m := breathByCon().FindStringSubmatch(text); m != nil {
		byCon(max(countOf(m[2]+m[3]), 1), m[1], Computed, "Hold Breath")
	} else if m := breathAPoint().FindStringSubmatch(text); m != nil {
		byCon(spelt(m[1]), m[2], Computed, "Hold Breath")
	} else if m := breathFixed().FindStringSubmatch(text); m != nil {
		s.Breath = spelt(m[1]) * roundsIn[m[2]]
		b.mark("breath", Computed, "%d rounds: Hold Breath, %s", s.Breath, rules.Count(spelt(m[1]), m[2]))
	} else if b.edition == rules.EditionPF1 && text == "" {
		byCon(6, "minute", Assumed, "Hold Breath with no length given, so the game's own")
	} else if b.edition == rules.Edition35 {
		byCon(4, "round", Assumed, "Hold Breath with no length given, so the shortest usual one")
	} else {
		b.mark("breath", Missing, "Hold Breath with no length that can be read, so the usual supply")
	}
}

// holdingText returns the rest of the sentence in which prose says how long a breath is held.
func holdingText(prose string) string {
	for from := 0; ; {
		at := strings.Index(prose[from:], "breath")
		if at < 0 {
			return ""
		}
		from += at + len("breath")
		if endsWith(flatten(prose[max(from-20, 0):from]), "hold its breath", "hold their breath", "hold his breath", "hold her breath") {
			sentence, _, _ := strings.Cut(clip(prose[from:], maxTitle), ".")
			return strings.ToLower(flatten(sentence))
		}
	}
}
