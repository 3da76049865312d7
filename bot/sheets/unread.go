package sheets

import (
	"bytes"
	"strings"

	"undertow/rules"
)

// formats completes a refusal of a file that is in none of them.
const formats rules.Prose = "These work: 3.5, PF1, PF2 and 5e stat blocks; D&D Beyond and Pathbuilder 2e JSON; " +
	"Foundry actors for dnd5e, pf1 and pf2e; Hero Lab XML and .por files for 3.5 and PF1; and the TOML that `/character export` writes."

func unsupported() error {
	return rules.Refuse("That is not a format that can be imported. %s", formats)
}

// notRead refuses a file whose format is known, such as "a PCGen save".
func notRead(what string) error {
	return rules.Refuse("That is %s, which cannot be imported. %s", what, formats)
}

// beyondSteps says how to get a D&D Beyond character's JSON. The site has no button for it.
func beyondSteps(id string) rules.Prose {
	const address = "https://character-service.dndbeyond.com/character/v5/character/"
	open := rules.Phrase("open `%s`", address+id)
	if id == "" {
		open = rules.Phrase("open `%sNUMBER` with the number from the character's own address", address)
	}
	return rules.Phrase("For a D&D Beyond character, set its privacy to Public, %s, save that page as a file, and attach it.", open)
}

// refuseBinary names a file that is not text by its first bytes. It returns nil for any other.
func refuseBinary(data []byte) error {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case starts("%PDF-"):
		return rules.Refuse("That is a PDF, which cannot be read. For a stat block, copy its text and paste that. %s", beyondSteps(""))
	case starts("\x89PNG"), starts("\xff\xd8\xff"), starts("GIF87a"), starts("GIF89a"), starts("RIFF") && bytes.HasPrefix(data[min(8, len(data)):], []byte("WEBP")):
		return notRead("a picture")
	case starts(`{\rtf`), starts("\xd0\xcf\x11\xe0"):
		return officeDocument()
	}
	return nil
}

func officeDocument() error {
	return rules.Refuse("That is a word processor's or spreadsheet's file, which cannot be read. Copy the stat block's text and paste it, or save it as .txt.")
}

var (
	loneLink   = pattern(`(?i)^<?((?:https?://|www\.|dndbeyond\.com/|ddb\.ac/)\S*)$`)
	beyondID   = pattern(`characters?/(\d{1,12})\b`)
	curledJSON = pattern(`^\{\s*[“”]`)
)

// refuseText names a text that only looks like a sheet, or points to one. It returns nil for any other.
func refuseText(head []byte) error {
	head = bytes.TrimSpace(head)
	switch link := strings.ToLower(string(loneLink().Find(head))); {
	case strings.Contains(link, "dndbeyond.com") || strings.Contains(link, "ddb.ac"):
		if m := beyondID().FindStringSubmatch(link); m != nil {
			return rules.Refuse("That is a link, and the bot fetches nothing. %s", beyondSteps(m[1]))
		}
		return rules.Refuse("That is a link, and the bot fetches nothing. For a monster, copy its stat block and paste that. %s", beyondSteps(""))
	case link != "":
		return rules.Refuse("That is a link, and the bot fetches nothing. Paste the stat block's text, or attach the exported file.")
	case bytes.HasPrefix(head, []byte("PCGVERSION")):
		return notRead("a PCGen save")
	case curledJSON().Match(head):
		return rules.Refuse("The JSON's quotes have been turned into curly ones. Attach the exported file unchanged.")
	}
	return nil
}

// otherXML names an XML file that is not Hero Lab's by its outermost element.
func otherXML(root string) error {
	switch root {
	case "root":
		return notRead("XML from another program, such as Fantasy Grounds")
	case "pc", "compendium":
		return notRead("XML from another program, such as Fight Club")
	}
	return unsupported()
}
