package sheets

import (
	"encoding/json"
	"slices"
	"strings"

	"undertow/bot/sheets/internal/formula"
)

// pf2Rule is one of the rule elements by which a feat or item changes a character.
type pf2Rule struct {
	Key, Path, Mode, Flag, Slug, Label, SameAs, Ability, Category, Group, DamageType string
	Value, Selection, Ignored, Fist, RequiresEquipped, Range                         loose
	Type, Selector, Add, Traits, Exceptions                                          wordList
	Predicate, Definition                                                            pf2Tests
	Damage                                                                           struct{ Base pf2WeaponDamage }
	// source is the item that has it.
	source *pf2Item
}

// pf2Tests must all pass. They are kept as text until they are needed, as most never are.
type pf2Tests []json.RawMessage

// maxTestLength bounds how deeply tests nest, and so the work of reading each level again.
const maxTestLength = 1500

// pass reports whether the tests hold for a character of whom the facts are true.
// A fact that is not among them, such as raging, is false.
func (tests pf2Tests) pass(fact func(string) bool, level int) bool {
	return tests.count(fact, level) == len(tests)
}

func (tests pf2Tests) count(fact func(string) bool, level int) (passed int) {
	for _, test := range tests {
		if len(test) <= maxTestLength && passes(test, fact, level) {
			passed++
		}
	}
	return passed
}

func passes(test json.RawMessage, fact func(string) bool, level int) bool {
	if test[0] == '"' {
		return fact(delayedAs[string](delayed(test)))
	}
	t := delayedAs[struct {
		Not              json.RawMessage
		And, Or, Nor     pf2Tests
		Gte, Gt, Lte, Lt []loose
	}](delayed(test))
	ofLevel := func(pair []loose) bool { return len(pair) == 2 && pair[0] == "self:level" }
	switch {
	case t.Not != nil:
		return !passes(t.Not, fact, level)
	case t.And != nil:
		return t.And.pass(fact, level)
	case t.Or != nil:
		return t.Or.count(fact, level) > 0
	case t.Nor != nil:
		return t.Nor.count(fact, level) == 0
	}
	return ofLevel(t.Gte) && level >= t.Gte[1].or(0) || ofLevel(t.Gt) && level > t.Gt[1].or(0) ||
		ofLevel(t.Lte) && level <= t.Lte[1].or(0) || ofLevel(t.Lt) && level < t.Lt[1].or(0)
}

// maxRules is more rules than a character of the highest level has of one kind.
const maxRules = 400

// gatherRules collects the rules of feats and of the gear in use. Effects and conditions pass, and are left out.
func (c *pf2Character) gatherRules() {
	c.rules, c.facts = map[string][]pf2Rule{}, map[string]bool{}
	for i := range c.Items {
		it := &c.Items[i]
		kind := it.Type
		if strings.HasSuffix(string(it.System.Category), "feature") {
			kind = "feature"
		}
		if c.facts[kind+":"+it.slug()] = true; it.Type == "effect" || it.Type == "condition" {
			continue
		}
		for _, stored := range it.System.Rules {
			rule := stored.value
			if stored.unreadable {
				c.markEach("numbers", Assumed, "without a rule that cannot be read", it.name())
			}
			if rule.source = it; rule.Ignored == "true" || it.physical() && !it.inUse() && rule.RequiresEquipped != "false" {
				continue
			}
			if len(c.rules[rule.Key]) == maxRules {
				c.refuse("its feats and items have more than %d rules of one kind. Remove some, and export again.", maxRules)
				return
			}
			c.rules[rule.Key] = append(c.rules[rule.Key], rule)
		}
	}
	if c.armour != nil {
		category := string(c.armour.System.Category)
		c.facts["armor:equipped"], c.facts["armor:category:"+category], c.facts["self:armored"] = true, true, category != "unarmored"
	}
}

// inUse reports whether gear is held or worn as it must be to work, and invested if it needs that.
func (it *pf2Item) inUse() bool {
	s := &it.System
	switch usage := string(s.Usage.loose); {
	case s.Equipped.CarryType == "dropped", s.Traits.Value.has("invested") && s.Equipped.Invested != "true":
		return false
	case strings.HasPrefix(usage, "held") || it.Type == "shield":
		return s.Equipped.CarryType == "held"
	case usage == "worn":
		return s.Equipped.CarryType == "worn"
	case strings.HasPrefix(usage, "worn") || it.Type == "armor":
		return it.worn()
	}
	return true
}

// inForce returns the rules of a kind whose tests the character passes.
func (c *pf2Character) inForce(key string) []pf2Rule {
	return slices.DeleteFunc(slices.Clone(c.rules[key]), func(rule pf2Rule) bool { return !c.holds(&rule, rule.Predicate, nil) })
}

func (c *pf2Character) holds(rule *pf2Rule, tests pf2Tests, more []string) bool {
	return tests.pass(func(fact string) bool {
		fact = rule.filled(fact)
		return c.facts[fact] || slices.Contains(more, fact)
	}, c.Sheet.Level)
}

var pf2Blank = pattern(`\{item\|(?:flags\.\w+\.rulesSelections\.(\w+)|_?id)\}`)

// filled puts the player's choices, and the item's ID, into a rule's text.
func (r *pf2Rule) filled(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return pf2Blank().ReplaceAllStringFunc(clip(text, maxTitle), func(blank string) string {
		flag := pf2Blank().FindStringSubmatch(blank)[1]
		if flag == "" {
			return r.source.ID
		}
		siblings := r.source.System.Rules
		for _, other := range siblings[:min(len(siblings), maxChanges)] {
			if other.value.Key == "ChoiceSet" && (other.value.Flag == flag || other.value.Flag == "") {
				return clip(string(other.value.Selection), maxTitle)
			}
		}
		return blank
	})
}

// value works out a rule's number, and marks the option if it cannot.
func (c *pf2Character) value(option string, rule *pf2Rule) (int, bool) {
	c.values["item.level"] = rule.source.System.Level.or(0)
	n, ok := formula.Number(string(rule.Value), c.values)
	if !ok {
		c.mark(option, Assumed, "without %s, whose formula cannot be worked out", rule.source.name())
	}
	return n, ok
}

// changed applies the rules that raise or replace the number at a path, such as a rank of proficiency.
func (c *pf2Character) changed(option string, value int, paths ...string) int {
	for _, mode := range []string{"add", "upgrade", "override"} {
		for _, rule := range c.changes {
			if rule.Mode != mode || !slices.Contains(paths, rule.Path) {
				continue
			}
			switch n, ok := c.value(option, &rule); {
			case !ok:
			case mode == "add":
				value += n
			case mode == "upgrade":
				value = max(value, n)
			default:
				value = n
			}
		}
	}
	return value
}

// pf2Stack adds up bonuses and penalties. Of each type, only the best bonus and the worst penalty count.
type pf2Stack map[string]struct{ bonus, penalty int }

func (s pf2Stack) add(kind string, n int) {
	have := s[kind]
	if kind == "" || kind == "untyped" {
		have.bonus += n
	} else {
		have.bonus, have.penalty = max(have.bonus, n), min(have.penalty, n)
	}
	s[kind] = have
}

// bonuses sums an item bonus and the modifiers for any of the selectors.
func (c *pf2Character) bonuses(option string, item int, facts []string, selectors ...string) (sum int) {
	stack := pf2Stack{}
	stack.add("item", item)
	for i := range c.rules["FlatModifier"] {
		rule := &c.rules["FlatModifier"][i]
		chosen := slices.ContainsFunc(rule.Selector, func(s string) bool { return slices.Contains(selectors, rule.filled(s)) })
		if chosen && !rule.Type.has("ability", "proficiency") && rule.DamageType == "" && c.holds(rule, rule.Predicate, facts) {
			n, _ := c.value(option, rule)
			stack.add(strings.Join(rule.Type, ""), n)
		}
	}
	for _, counted := range stack {
		sum += counted.bonus + counted.penalty
	}
	return sum
}
