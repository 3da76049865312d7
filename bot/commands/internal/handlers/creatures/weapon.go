package creatures

import (
	"slices"
	"strings"

	"undertow/bot/commands/internal/dispatch"
	"undertow/bot/commands/internal/kit"
	"undertow/bot/commands/internal/names"
	"undertow/bot/commands/internal/view"
	"undertow/bot/commands/internal/words"
	"undertow/rules"
	"undertow/rules/catalog"
)

func attackBonusOption() dispatch.Option {
	return dispatch.Integer("attack", "Total bonus to hit (default: the ability modifier)", -99, 99)
}

func damageOption() dispatch.Option {
	return dispatch.Text("damage", "Damage with every bonus, such as 1d8+3, or 1d8+3 slashing + 1d6 fire", dispatch.MaxDice)
}

func damageTypeOption() dispatch.Option {
	return dispatch.Name("type", "piercing, slashing, bludgeoning or a mix such as P/S", dispatch.SuggestList("piercing", "slashing", "bludgeoning", "P/S", "B/P", "B/S"))
}

// Weapons declares /weapon.
func Weapons() []dispatch.Command {
	return []dispatch.Command{
		{
			Name: "weapon add", Help: "Carry a weapon, or replace one; common weapons need only a name", Access: dispatch.Players, Run: addWeapon,
			Options: []dispatch.Option{
				dispatch.Text("name", "Its name, such as +1 dagger", rules.MaxItemName).Suggesting(suggestCatalog(catalog.WeaponNames)).Needed(),
				attackBonusOption(), damageOption(), damageTypeOption(),
				dispatch.OneOf("kind", "How it reaches the target; arrow covers bolts", rules.WeaponKinds()...),
				dispatch.Integer("range", "Range increment or normal range in feet", 0, 9999),
				dispatch.Text("crit", "Such as 19-20/x2", 20).UsedBy(rules.FeatureCrit),
				weightOption(),
				dispatch.Name("base", "The built-in weapon that it counts as", suggestCatalog(catalog.WeaponNames)),
				dispatch.Who(),
				dispatch.Integer("long-range", "Long range in feet", 0, 99999).UsedBy(rules.FeatureLongRange),
				dispatch.Flag("agile", "Has the agile trait").UsedBy(rules.FeatureAgile),
				dispatch.Integer("deadly", "The size of its deadly die, such as 8", 0, 20).UsedBy(rules.FeatureDeadly),
				bulkOption(),
				dispatch.Integer("reach", "Its reach in feet (default 5)", 1, 999),
				dispatch.Flag("touch", "It needs only to touch").UsedBy(rules.FeatureTouchAC),
				dispatch.Name("on-hit", "One of the wielder's spells that follows each hit, such as a poison", dispatch.SuggestSpells),
				dispatch.Flag("grab", "It starts a hold on a hit"),
				dispatch.Integer("escape-dc", "The DC to escape that hold", 1, 99).UsedBy(rules.FeatureEscapeDC),
				dispatch.OneOf("grab-size", "The largest size that it holds", rules.Sizes()...),
				dispatch.Flag("restrains", "That hold restrains or pins at once"),
				dispatch.Text("constrict", "The damage of squeezing what it holds", dispatch.MaxDice).UsedBy(rules.FeatureConstrict),
				dispatch.Integer("constrict-dc", "The DC of the save against that", 1, 99).UsedBy(rules.FeatureConstrictDC),
			},
		},
		{
			Name: "weapon remove", Help: "Strike a weapon off the sheet", Access: dispatch.Players, Run: removeWeapon,
			Options: []dispatch.Option{dispatch.Name("name", "Which weapon", suggestItems(isWeapon)).Needed(), dispatch.Who()},
		},
	}
}

// weaponSpec reads whichever weapon options were given.
func weaponSpec(c *dispatch.Call, name string) (catalog.WeaponSpec, error) {
	a := c.Args
	spec := catalog.WeaponSpec{
		Name: name, Base: a.Text("base"), Attack: dispatch.Given[int](a, "attack"), Kind: rules.WeaponKind(a.Text("kind")),
		Range: dispatch.Given[int](a, "range"), LongRange: dispatch.Given[int](a, "long-range"), Deadly: dispatch.Given[int](a, "deadly"),
		Weight: dispatch.Given[float64](a, "weight"), Bulk: dispatch.Given[float64](a, "bulk"),
		Reach: dispatch.Given[int](a, "reach"), Touch: a.Flag("touch"),
	}
	if a.Has("agile") {
		spec.Agile = new(a.Flag("agile"))
	}
	damage, err := a.Damage("damage")
	if err == nil {
		spec.Grab, err = grabFromOptions(a)
	}
	if err != nil {
		return spec, err
	}
	if damage != nil {
		spec.TypedDamage = &damage
	}
	if a.Has("type") {
		if err := spec.Types.UnmarshalText([]byte(a.Text("type"))); err != nil {
			return spec, err
		}
	}
	if !a.Has("crit") {
		return spec, nil
	}
	spec.Crit = new(rules.Crit)
	return spec, spec.Crit.UnmarshalText([]byte(a.Text("crit")))
}

// grabFromOptions returns how the weapon holds, or nil if it does not. Any detail of a hold implies one.
func grabFromOptions(a dispatch.Args) (*rules.Grab, error) {
	detailed := a.Flag("restrains") || slices.ContainsFunc([]string{"escape-dc", "grab-size", "constrict", "constrict-dc"}, a.Has)
	switch {
	case detailed && a.Has("grab") && !a.Flag("grab"):
		return nil, rules.Refuse("With `grab:false` there is no hold for the other options to describe. Leave one or the other out.")
	case !detailed && !a.Flag("grab"):
		return nil, nil
	}
	constrict, err := a.Damage("constrict")
	return &rules.Grab{
		EscapeDC: a.Int("escape-dc"), Size: rules.Size(a.Text("grab-size")), Restrains: a.Flag("restrains"),
		Constrict: constrict, ConstrictDC: a.Int("constrict-dc"),
	}, err
}

// onHit returns the whole name of the spell that `on-hit` means, if it was given.
func onHit(c *dispatch.Call, wielder *rules.Creature) (string, error) {
	known := kit.SpellNames(wielder)
	switch {
	case !c.Args.Has("on-hit"):
		return "", nil
	case len(known) == 0:
		return "", rules.Refuse("`on-hit` names one of %s's spells, and there is none yet. Write it down with `/spell add` first.", wielder.Name)
	}
	at, err := names.Match("spell of "+wielder.Name+"'s", c.Args.Text("on-hit"), known)
	return known[at], err
}

func addWeapon(c *dispatch.Call) error {
	creature, err := c.Actor()
	if err != nil {
		return err
	}
	spec, err := weaponSpec(c, c.Args.Text("name"))
	if err == nil {
		spec.OnHit, err = onHit(c, creature)
	}
	if err != nil {
		return err
	}
	sheet := creature.Sheet.Clone()
	item, filled, err := catalog.Arm(c.Info().Edition, &sheet, spec)
	if err != nil {
		return err
	}
	deed := "gains " + item.Name
	if at := kit.Named(&sheet, item.Name); at >= 0 {
		item.Count = max(1, sheet.Items[at].Count)
		sheet.Items[at], deed = item, "replaces "+item.Name
	} else if err := names.CheckItem(item.Name); err != nil {
		return err
	} else {
		sheet.Items = append(sheet.Items, item)
	}
	if err := regear(c, creature, sheet, deed, item); err != nil {
		return err
	}
	showFilled(c, c.Show.About(creature), filled)
	return nil
}

func showFilled(c *dispatch.Call, m *view.Card, filled []catalog.Filled) {
	for _, group := range []struct {
		source catalog.Source
		label  string
	}{{catalog.FromTable, "From the built-in table"}, {catalog.FromSheet, "From the sheet"}, {catalog.Assumed, "Assumed"}} {
		var values []string
		for _, f := range filled {
			if f.Source == group.source && (f.Field != string(rules.FeatureCrit) || c.Info().Has(rules.FeatureCrit)) {
				values = append(values, f.Field+" "+f.Value)
			}
		}
		if values != nil {
			m.Add(view.Plain(group.label + ": " + strings.Join(values, ", ") + "."))
		}
	}
}

func removeWeapon(c *dispatch.Call) error {
	creature, err := c.Actor()
	if err != nil {
		return err
	}
	places := kit.Places(creature, isWeapon)
	weapons := words.Each(places, func(at int) string { return creature.Items[at].Name })
	if len(weapons) == 0 {
		return rules.Refuse("%s has no weapon to remove. `/weapon add` gives them one.", creature.Name)
	}
	chosen, err := names.Match("weapon of "+creature.Name+"'s", c.Args.Text("name"), weapons)
	if err != nil {
		return err
	}
	sheet := creature.Sheet.Clone()
	sheet.Items = slices.Delete(sheet.Items, places[chosen], places[chosen]+1)
	return regear(c, creature, sheet, "no longer has "+weapons[chosen])
}
