package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

// pf2Lines are the labels of a PF2 block's own lines, as against its abilities. All but the Strikes are used once.
var pf2Lines = []string{"perception", "senses", "languages", "language", "skills", "str", "items", "ac", "hp", "speed", "melee", "ranged"}

var (
	// actionCost matches the ways in which an action's symbol is copied.
	actionCost = pattern(`^ ?(?:\[[^\]]{0,20}(?i:action|#)s?[^\]]{0,4}\]|(?i:single|one|two|three|free|[123])[ -](?i:actions?)\b|Reaction\b|pf2:[0-3r]|[◆◇⬻⬺⬽⬲⭓↺⤾❖]+)`)
	spellList  = pattern(`^(?:[A-Z][a-z]+ ){0,4}(?:Spells|Rituals?)\b[^.]{0,30}(?:DC|\d)`)
	// pf2Parts start a part of an ability's text, or of the line of hit points.
	pf2Parts = strings.Split("Trigger ,Effect ,Frequency ,Requirement,Critical ,Success ,Failure ,Saving Throw,Maximum Duration,Hit Point,Immunities,Weaknesses,Resistances", ",")
	// pf2Terms have a capital in the middle of a sentence or list, and so may start a wrapped line.
	pf2Terms = strings.Fields("Trigger Effect Frequency Critical Success Failure Saving Throw Maximum Duration Onset Stage DC Damage Cantrips Constant " +
		"Hardness Fort Fortitude Ref Reflex Will Strike Strikes Hit Points Speed Note")
	sentenceOpeners = strings.Fields("A An The If When Whenever While Each Any All As This These That It Its They Their He She His Her On In Once After Both At For With Creatures")
)

// maxLines bounds the search for abilities. It is several times the longest block, wrapped narrow.
const maxLines = 1000

// pf2Passages cuts a PF2 block into its lines and its abilities. A line's name is its label, in lower case.
func pf2Passages(text string) []passage {
	var found []passage
	previous, listing, lines := "", true, 0
	for at := range lineStarts(text) {
		lines++
		line, _, _ := strings.Cut(text[at:], "\n")
		p, isLine := pf2Line(text[at:], found)
		if strike := p.name == "melee" || p.name == "ranged"; strike && !listing && !endsWith(previous, ".", ")", "]") && !actionCost().MatchString(clip(text[at+len(p.name):], 40)) {
			p, isLine = passage{}, false // An ability may describe the Strikes of another shape.
		} else if !isLine && found != nil && lines < maxLines && isUpper(line[0]) {
			ended := listing || !isLetter(previous[len(previous)-1]) || strings.HasSuffix(previous, " feet")
			p = pf2Ability(flatten(clip(line, maxTitle)), ended, runsOn(previous))
		}
		// Spells count as a line, since they too are a list.
		if p.name != "" && (isLine || !slices.ContainsFunc(found, func(have passage) bool { return have.name == p.name })) {
			p.at, p.textAt, listing = at, at+p.textAt, isLine
			if found = append(found, p); len(found) > maxPassages {
				break
			}
		}
		previous = line
	}
	return fillPassages(text, found)
}

func pf2Line(text string, found []passage) (passage, bool) {
	for _, label := range pf2Lines {
		rest, ok := afterLabel(text, label)
		if !ok || rest == "" {
			continue
		}
		switch label {
		case "melee", "ranged":
			ok = strikeStart().MatchString(flatten(clip(rest, maxTitle))) && (isUpper(text[0]) || actionCost().MatchString(rest))
		case "ac", "hp":
			ok = isDigit((pastQualifier(rest) + " ")[0]) && !continues(rest)
		case "perception", "str":
			ok = startsWith(rest, "+", "-")
		case "speed":
			ok = isDigit(rest[0]) || startsWith(lowerFlat(clip(rest, 6)), "swim", "fly", "burrow", "climb", "-", "none")
		default:
			ok = !slices.ContainsFunc(found, func(p passage) bool { return p.name == "ac" })
		}
		if ok && (label == "melee" || label == "ranged" || passageNamed(found, label).name == "") {
			return passage{name: label, textAt: len(text) - len(rest)}, true
		}
	}
	if head := text[:min(len(text), 60)]; (strings.Contains(head, "Spells") || strings.Contains(head, "Ritual")) && spellList().MatchString(clip(text, 80)) {
		return passage{name: "spells"}, true
	}
	return passage{}, false
}

// pf2Ability reads the name that starts a line, or none. A copy does not show which words were bold, so what follows the name has to.
// With ended, the text above is whole; with runsOn, it cannot be.
func pf2Ability(line string, ended, runsOn bool) passage {
	title := line[:titleLength(line)]
	words := strings.Fields(title)
	if len(words) == 0 || slices.Contains(sentenceOpeners, words[0]) && (len(words) < 3 || !startsWith(line[len(title):], " (", " [")) {
		return passage{}
	}
	named := func(count int) passage {
		name := strings.Join(words[:count], " ")
		return passage{name: tidy(name, rules.MaxItemName), textAt: len(name)}
	}
	for count, end := 1, 0; count <= len(words); count++ {
		if end += len(words[count-1]); end < len(line) && actionCost().MatchString(clip(line[end:], 40)) {
			return named(count)
		}
		end++
	}
	if runsOn || startsWith(line, pf2Parts...) || len(words) < 3 && slices.Contains(pf2Terms, words[0]) {
		return passage{}
	}
	if opener := slices.IndexFunc(words[1:], opensPF2Text); opener >= 0 {
		return named(opener + 1)
	}
	switch rest := line[len(title):]; {
	case len(words) > 1 && len(rest) > 2 && rest[:2] == " (" && isLetter(rest[2]): // Its traits.
		return named(len(words))
	case !ended:
	case rest == "" || startsWith(rest, " (", ". ", ": ") || len(rest) > 1 && rest[0] == ' ' && isDigit(rest[1]):
		return named(len(words))
	case len(words) > 1 && rest[0] == ' ' && isUpper(words[len(words)-2][0]): // The last capital starts a sentence.
		return named(len(words) - 1)
	}
	return passage{}
}

func opensPF2Text(word string) bool {
	return slices.Contains(sentenceOpeners, word) || slices.Contains([]string{"Trigger", "Effect", "Frequency", "Requirements", "Requirement", "DC", "Saving"}, word)
}
