package sheets

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"undertow/rules"
	"undertow/rules/catalog"
)

type heroItem struct {
	Name      string    `xml:"name,attr"`
	Quantity  loose     `xml:"quantity,attr"`
	Weight    heroValue `xml:"weight"`
	AC        loose     `xml:"ac,attr"`
	Equipped  string    `xml:"equipped,attr"`
	Natural   string    `xml:"natural,attr"`
	UserAdded string    `xml:"useradded,attr"`
	Category  string    `xml:"categorytext,attr"`
	Types     string    `xml:"typetext,attr"`
	Attack    string    `xml:"attack,attr"`
	Damage    string    `xml:"damage,attr"`
	Crit      string    `xml:"crit,attr"`
	Ranged    struct {
		Attack    string `xml:"attack,attr"`
		Increment string `xml:"rangeincvalue,attr"`
	} `xml:"rangedattack"`
}

var heroNumber = pattern(`^[+-]?\d+`)

func (it *heroItem) item() rules.Item {
	weight, _ := it.Weight.Value.float()
	return rules.Item{Name: cmp.Or(tidy(it.Name, rules.MaxItemName), "item"), Weight: max(weight, 0), Count: it.Quantity.or(1)} // -1 is negligible.
}

// readItems returns the check penalty that the file's skills include, for armour or for load.
func (c *heroCharacter) readItems(b *builder) int {
	if !b.room(len(c.Melee)+len(c.Ranged)+len(c.Armour)) || !b.room((len(c.Magic)+len(c.Gear))/4) {
		return 0
	}
	weapons := slices.Concat(c.Melee, c.Ranged)
	var held, natural rules.Routine
	var spare []rules.Routine
	for _, inHand := range []bool{true, false} { // The first weapon attacks by default.
		for i, it := range weapons {
			if (it.Equipped != "") != inHand {
				continue
			}
			switch name := it.addWeapon(b, i >= len(c.Melee)); {
			case name == "":
			case it.isNatural():
				natural = append(natural, it.steps(b, name)...)
			case inHand:
				held = append(held, it.steps(b, name)...)
			case spare == nil:
				spare = append(spare, it.steps(b, name))
			}
		}
	}
	if b.setRoutine([]rules.Routine{append(held, natural...)}); b.Sheet.Routine == nil && held == nil {
		b.setRoutine(spare)
	}
	armour := abs(valueNamed(c.Penalties, "Armor Check Penalty").or(0))
	load := map[string]int{"Medium Load": 3, "Heavy Load": 6, "Overloaded": 6}[c.Encumbrance.Level]
	c.addArmour(b, armour, armour > load)
	c.addGear(b)
	return max(armour, load)
}

func (it *heroItem) isNatural() bool {
	return strings.Contains(it.Category, "Natural") || it.UserAdded == "no" && !strings.Contains(it.Category, "Unarmed")
}

// addWeapon returns the name that the weapon has on the sheet, or none if it adds no attack.
func (it *heroItem) addWeapon(b *builder, ranged bool) string {
	item := it.item()
	bonus := heroNumber().FindString(plainText(it.Attack))
	if held := b.item(item.Name); ranged && held != nil && held.Weapon != nil && !held.Weapon.Kind.Ranged() {
		return ""
	}
	if bonus == "" {
		b.mark(item.Name+" attack", Missing, "no attack bonus, so it is only gear")
		b.carry(item)
		return ""
	}
	printed := flatten(plainText(clip(it.Damage, maxTitle)))
	hit := readHit(printed)
	spec := catalog.WeaponSpec{
		Name: item.Name, Attack: new(number(bonus)), TypedDamage: &hit.damage, Weight: &item.Weight, Kind: rules.Melee,
		Crit: critIn(plainText(clip(it.Crit, maxTitle))), Range: new(number(heroNumber().FindString(it.Ranged.Increment))),
	}
	if hit.dropRider("grab", "improved grab") {
		spec.Grab = &rules.Grab{}
	}
	if spec.OnHit = b.onHit(item.Name, hit.riders); spec.Grab == nil || hit.damage != nil {
		b.markHit(item.Name, printed, hit)
	}
	_ = spec.Types.UnmarshalText([]byte(clip(it.Types, maxTitle))) // A type that cannot be read is filled in and marked.
	switch thrown := heroNumber().FindString(it.Ranged.Attack); {
	case ranged:
		spec.Kind = b.kind(item.Name, true)
	case it.isNatural():
		spec.Kind = rules.Natural
	case thrown != "" && number(thrown) != *spec.Attack:
		b.mark(item.Name+" attack", Assumed, "the melee bonus; thrown, the file has %+d", number(thrown))
	}
	armed := b.arm(spec)
	armed.Count, armed.Weapon.Nonlethal = item.Count, hasWord(printed, "nonlethal")
	return b.carryAs(armed)
}

// addArmour shares the file's one penalty among what is worn. Unless it is exact, it may be the load's instead.
func (c *heroCharacter) addArmour(b *builder, penalty int, exact bool) {
	var worn []rules.Item
	suit, left := 0, penalty
	for _, it := range c.Armour {
		if it.Equipped == "" || it.Natural == "yes" {
			continue
		}
		item := it.item()
		if it.AC != "" {
			item.AC = b.armourBonus(item.Name, it.AC.or(0))
		}
		usual, _ := b.armour(item.Name)
		item.Penalty = min(usual.Penalty, left)
		if left -= item.Penalty; !isShield(item.Name) {
			suit = len(worn)
		}
		worn = append(worn, item)
	}
	if exact && worn == nil {
		worn = []rules.Item{{Name: "armour", Count: 1}}
	}
	if exact {
		worn[suit].Penalty += left
	}
	for _, item := range worn {
		if item.Penalty > 0 && (!exact || len(worn) > 1) {
			b.mark(item.Name+" penalty", Assumed, "%d of the file's total of %d", item.Penalty, penalty)
		}
		b.carry(item)
	}
}

// addGear makes the load match the file's. The file lists what was left at home too, without saying which.
func (c *heroCharacter) addGear(b *builder) {
	var gear rules.Sheet
	for _, it := range slices.Concat(c.Magic, c.Gear) {
		if item := it.item(); b.item(item.Name) == nil {
			gear.Items = append(gear.Items, item)
		}
	}
	carried, stated := c.Encumbrance.Carried.float()
	fits := !stated || b.Sheet.Load()+gear.Load() <= carried+0.5
	if fits && len(gear.Items)+len(b.Sheet.Items) < rules.MaxItems || !stated {
		for _, item := range gear.Items {
			b.carry(item)
		}
	} else if len(gear.Items) > 0 {
		b.mark("gear", Assumed, "not itemised, since the file lists more than the %s lb carried", rules.Decimal(carried))
	}
	switch rest := math.Round((carried-b.Sheet.Load())*100) / 100; {
	case stated && rest > 0:
		b.carry(rules.Item{Name: "other gear", Weight: rest, Count: 1})
		b.mark("other gear weight", Computed, "%s, the rest of the %s lb carried", rules.Decimal(rest), rules.Decimal(carried))
	case stated && rest < -0.5:
		b.mark("load", Assumed, "%s lb with every weapon, where the file has %s", rules.Decimal(b.Sheet.Load()), rules.Decimal(carried))
	}
}
