// Package pf2 holds the pf2 ruleset, which follows the second edition's remaster.
package pf2

import "undertow/rules"

const (
	breathBase    = "breath-base"
	sinkFeet      = "sink-feet"
	dyingMonsters = "dying-monsters"
	dcBreath      = "dc-breath"
	dcCurrent     = "dc-current"
)

type game struct {
	info rules.Info
}

var _ rules.Combat = (*game)(nil)

// New returns the pf2 ruleset.
func New() rules.Ruleset {
	return &game{info: rules.Info{
		Name:     "pf2",
		Summary:  "PF second edition: three actions, degrees of success and only rounds of air",
		Edition:  rules.EditionPF2,
		RestUnit: "hour",
		Actions:  actionsPerRound,
		Effects:  conditions(),
		Waters: []rules.WaterKind{
			{Name: rules.Calm}, {Name: "rough", DC: 15}, {Name: "swift", DC: 20}, {Name: "stormy", DC: 30}, {Name: "maelstrom", DC: 40},
		},
		Checks: []rules.CheckKind{
			{Name: athletics, Help: "An Athletics check for a special action or a hazard"},
			{Name: current, Help: "A Swim against fast water"},
			{Name: cold, Help: "Each hour in icy water", Features: []rules.Feature{rules.FeatureHours}},
		},
		Features: []rules.Feature{
			rules.FeatureActions, rules.FeatureSpeak, rules.FeatureGestures, rules.FeatureHours, rules.FeatureWounded,
			rules.FeatureSave, rules.FeatureLevel, rules.FeatureSize, rules.FeatureThreeSaves,
			rules.FeatureEscapeDC, rules.FeatureConstrict, rules.FeatureConstrictDC,
			rules.FeaturePenalty, rules.FeatureStrength, rules.FeatureBulk, rules.FeatureAgile, rules.FeatureDeadly,
		},
		Settings: []rules.Setting{
			rules.DCSetting("breath", "The first Fortitude save without air", 20),
			rules.DCSetting(current, "The lowest DC of a Swim against fast water", 15),
			rules.NumberSetting(breathBase, "Rounds of air before the Constitution modifier", 5, 1, 100),
			rules.NumberSetting(sinkFeet, "Feet sunk in a round with no successful Swim; 0 to drift", 10, 0, 100),
			rules.SwitchSetting(dyingMonsters, "Monsters are dying at 0 hit points, as characters are", "off"),
		},
		Topics: topics(),
	}}
}

func (g *game) Info() *rules.Info { return &g.info }
