package creatures

import (
	"undertow/bot/commands/internal/dispatch"
	"undertow/bot/commands/internal/kit"
	"undertow/rules"
)

// lumpedGear is the item that `load` and `armor-penalty` make.
const lumpedGear = "gear"

// field is an option that sets part of a sheet.
type field struct {
	dispatch.Option
	apply func(*rules.Sheet, dispatch.Value) error
	// reset, if set, makes the field what it is on a new sheet.
	reset func(*rules.Sheet)
}

// plainField returns a field whose every checked value fits.
func plainField(o dispatch.Option, set func(*rules.Sheet, dispatch.Value)) field {
	return field{Option: o, apply: func(s *rules.Sheet, a dispatch.Value) error { set(s, a); return nil }}
}

func integerField(name, help string, low, high int, target func(*rules.Sheet) *int) field {
	f := plainField(dispatch.Integer(name, help, low, high), func(s *rules.Sheet, a dispatch.Value) { *target(s) = int(a.Number) })
	f.reset = func(s *rules.Sheet) { *target(s) = *target(new(rules.NewSheet(s.Name))) }
	return f
}

func (f field) usedBy(feature rules.Feature) field {
	f.Option = f.UsedBy(feature)
	return f
}

// commonFields are the options of /character create and edit.
func commonFields() []field {
	return []field{
		integerField("str", "Strength score (default 10)", 0, 99, func(s *rules.Sheet) *int { return &s.Str }),
		integerField("dex", "Dexterity score (default 10)", 0, 99, func(s *rules.Sheet) *int { return &s.Dex }),
		integerField("con", "Constitution score (default 10); 0 for none, which needs no air", 0, 99, func(s *rules.Sheet) *int { return &s.Con }),
		integerField("hp", "Maximum hit points (default 10)", 1, 9999, func(s *rules.Sheet) *int { return &s.MaxHP }),
		integerField("ac", "Armour class (default 10)", -20, 99, func(s *rules.Sheet) *int { return &s.AC }),
		integerField("speed", "Land speed in feet (default 30)", 0, 999, func(s *rules.Sheet) *int { return &s.Speed }),
		optional("swim", "Swim or Athletics bonus before armour and load (default: Strength modifier)", -99, func(s *rules.Sheet) **int { return &s.Swim }),
		integerField("swim-speed", "Swim speed in feet, if it has one", 0, 999, func(s *rules.Sheet) *int { return &s.SwimSpeed }),
		integerField("swim-rate", "Feet moved by a successful check, if faster than usual", 0, 999,
			func(s *rules.Sheet) *int { return &s.SwimRate }).usedBy(rules.FeatureSwimRate),
		plainField(
			dispatch.Number("load", "Pounds carried, as one item named gear", 99999),
			func(s *rules.Sheet, a dispatch.Value) { lump(s).Weight = a.Number },
		),
		plainField(
			dispatch.Integer("armor-penalty", "Armour check penalty of that item, with either sign", -99, 99).UsedBy(rules.FeaturePenalty),
			func(s *rules.Sheet, a dispatch.Value) { lump(s).Penalty = magnitude(int(a.Number)) },
		),
		plainField(
			dispatch.OneOf("breathes", "What it breathes (default air)", rules.Breathings()...),
			func(s *rules.Sheet, a dispatch.Value) { s.Breathes = rules.Breathes(a.Text) },
		),
		plainField(
			dispatch.Flag("endurance", "Has the Endurance feat").UsedBy(rules.FeatureEndurance),
			func(s *rules.Sheet, a dispatch.Value) { s.Endurance = a.Number != 0 },
		),
		plainField(
			dispatch.OneOf("size", "Size (default medium)", rules.Sizes()...),
			func(s *rules.Sheet, a dispatch.Value) { s.Size = rules.Size(a.Text) },
		),
		integerField("level", "Level or hit dice (default 1)", 1, 99, func(s *rules.Sheet) *int { return &s.Level }).usedBy(rules.FeatureLevel),
		optional("save", "Fortitude or Constitution save bonus (default: Constitution modifier)", -99,
			func(s *rules.Sheet) **int { return &s.Save }).usedBy(rules.FeatureSave),
	}
}

// allFields adds those that only /character set reaches.
func allFields() []field {
	breath := integerField("breath", "Its own air supply in rounds; 0 follows the ruleset", 0, 99999, func(s *rules.Sheet) *int { return &s.Breath })
	return append(append(fightFields(), breath), commonFields()...)
}

func fieldOptions(fields []field) []dispatch.Option {
	options := make([]dispatch.Option, len(fields))
	for i, f := range fields {
		options[i] = f.Option
	}
	return options
}

// applyFields returns the sheet with each of the common fields that was given.
func applyFields(sheet rules.Sheet, given dispatch.Args) rules.Sheet {
	sheet = sheet.Clone()
	for _, f := range commonFields() {
		if given.Has(f.Name) {
			_ = f.apply(&sheet, given.Find(f.Name)) // Only a list can be refused, and none is common.
		}
	}
	return sheet
}

func lump(s *rules.Sheet) *rules.Item {
	if kit.Named(s, lumpedGear) < 0 {
		s.Items = append(s.Items, rules.Item{Name: lumpedGear, Count: 1})
	}
	return &s.Items[kit.Named(s, lumpedGear)]
}

func magnitude(n int) int { return max(n, -n) }
