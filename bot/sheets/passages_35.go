package sheets

import (
	"strings"

	"undertow/rules"
)

var abilityTag = pattern(`^\((?i:ex|su|sp|ps)(?:(?:, ?| or |/| and )(?i:ex|su|sp))*\)[:.]?`)

// thirdPassages finds the abilities that a 3.5 or PF1 block describes under headings such as "Ink Cloud (Ex)".
func thirdPassages(body string) []passage {
	var found []passage
	for from, tags := 0, 0; len(found) < maxPassages; {
		open := strings.IndexByte(body[from:], '(')
		if open < 0 {
			break
		}
		open += from
		if from = open + 1; open+3 >= len(body) || !strings.ContainsRune("EeSsPp", rune(body[open+1])) || isLetter(body[open+3]) {
			continue
		}
		if tags++; tags > 10*maxPassages {
			break
		}
		tag := abilityTag().FindString(flatten(clip(body[open:], 20)))
		if at := headingStart(body[:open]); tag != "" && at >= 0 {
			name, _ := brackets(body[at:open])
			found = append(found, passage{name: tidy(name, rules.MaxItemName), at: at, textAt: open + len(tag)})
		}
	}
	passages := fillPassages(body, found)
	for i := range passages {
		// The last runs on into the creature's description.
		for _, heading := range []string{"\nDESCRIPTION\n", "\nDescription\n", "\nSkills:", "\nSkills\n"} {
			if end := strings.Index(clip(body[passages[i].textAt:], len(passages[i].text)+1), heading); end >= 0 {
				passages[i].text = strings.TrimSpace(lowerFlat(body[passages[i].textAt:][:end]))
			}
		}
	}
	return passages
}

// headingStart returns where the line or sentence that ends the text starts, if it is short enough for a heading; or -1.
func headingStart(text string) int {
	text = strings.TrimRight(text, " \t\n")
	for at := len(text) - 1; at > 0 && at > len(text)-rules.MaxItemName; at-- {
		if text[at-1] == '\n' || endsWith(text[:at], ". ", ".\t") {
			if isUpper(text[at]) {
				return at
			}
			break
		}
	}
	return -1
}
