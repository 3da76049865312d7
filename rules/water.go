package rules

import "slices"

// Calm is the water that every ruleset has, and that a new table starts with.
const Calm = "calm"

// Limits on the water, in feet.
const (
	MaxDepth  = 99999
	MaxTunnel = 5000
)

// Water is the water that a scene takes place in.
type Water struct {
	Kind string `json:"kind"`
	// DC overrides the kind's own; 0 leaves it.
	DC int `json:"dc,omitempty"`
	// Sealed water has no surface to reach.
	Sealed bool `json:"sealed,omitempty"`
	// Floor is the depth that nobody goes below; 0 is none.
	Floor int `json:"floor,omitempty"`
	// Sink is the feet that the helpless go down in a round; nil follows the game. Never write through it.
	Sink *int `json:"sink,omitempty"`
	// Length makes sealed water a tunnel of so many feet, with air at both ends and at each of Pockets.
	Length  int     `json:"length,omitempty"`
	Pockets Pockets `json:"pockets,omitzero"`
	// Current is the feet a round that a tunnel pushes swimmers back towards its start, or onwards if below 0.
	Current int `json:"current,omitempty"`
}

// Pockets are the distances along a tunnel at which there is air, rising, and then zeros.
// It is an array so that Water stays comparable.
type Pockets [12]int16

// NewPockets returns the pockets at those distances, or a *Refusal.
func NewPockets(feet []int) (Pockets, error) {
	var pockets Pockets
	feet = slices.Compact(slices.Sorted(slices.Values(feet)))
	if len(feet) > len(pockets) {
		return pockets, Refuse("That is %d `pockets`, and the limit is %d.", len(feet), len(pockets))
	}
	for i, at := range feet {
		if at < 1 || at >= MaxTunnel {
			return pockets, Refuse("A pocket of air must be inside the tunnel, and %d ft is not. Both ends have air already.", at)
		}
		pockets[i] = int16(at)
	}
	return pockets, nil
}

// List returns the distances, rising.
func (p *Pockets) List() []int {
	var feet []int
	for _, at := range p {
		if at > 0 {
			feet = append(feet, int(at))
		}
	}
	return feet
}

// Tunnel reports whether the water is a flooded tunnel.
func (w *Water) Tunnel() bool { return w.Sealed && w.Length > 0 }

// airAt reports whether there is air above that point: anywhere in open water, and in a tunnel at its ends and pockets.
func (w *Water) airAt(along int) bool {
	return !w.Sealed || w.Tunnel() && (along == 0 || along == w.Length || slices.Contains(w.Pockets[:], int16(along)))
}

// NextAir returns the point of a tunnel's first air beyond that one, onwards or back; the end itself from an end.
func (w *Water) NextAir(along int, onwards bool) int {
	behind, ahead := 0, w.Length
	for _, pocket := range w.Pockets {
		if at := int(pocket); at > along {
			ahead = min(ahead, at)
		} else if at < along {
			behind = max(behind, at)
		}
	}
	if onwards {
		return ahead
	}
	return behind
}

// WayToAir returns the direction of the nearest air from that point, and in a tunnel how far along it that is.
func (w *Water) WayToAir(along int) (Direction, int) {
	if !w.Tunnel() || w.airAt(along) {
		return Up, 0
	}
	ahead, behind := w.NextAir(along, true)-along, along-w.NextAir(along, false)
	if behind < ahead {
		return Back, behind
	}
	return Along, ahead
}

func (w *Water) validate() error {
	pockets := w.Pockets.List()
	switch {
	case w.Length > 0 && !w.Sealed:
		return Refuse("A `length` makes a flooded tunnel, so it needs `sealed:true`. For open water, leave out `length`.")
	case w.Length == 0 && (len(pockets) > 0 || w.Current != 0):
		return Refuse("Only a tunnel has `pockets` or a `current`. Give the water a `length` too.")
	case len(pockets) > 0 && slices.Max(pockets) >= w.Length:
		return Refuse("The pocket at %d ft is not inside a tunnel of %d ft. Change `pockets` or `length`.", slices.Max(pockets), w.Length)
	}
	return checkBounds("The water", within("floor", w.Floor, 0, MaxDepth), within("sink", given(w.Sink, 0), 0, 999),
		within("length", w.Length, 0, MaxTunnel), within("current", w.Current, -999, 999))
}

// SetWater changes the water, and brings those who are now below its floor or past its end back inside it.
// Those who stand on the bottom go to a new floor, and those who breathe where there is now no air go to the mouth
// of a new tunnel, or under if it has only lost their pocket.
func (p *Play) SetWater(w Water) error {
	if err := w.validate(); err != nil {
		return err
	}
	old := p.Scene.Water
	p.Scene.Water = w
	for _, c := range p.Scene.Creatures {
		if c.Position == Bottom && w.Floor > 0 && w.Floor != old.Floor {
			c.Depth = w.Floor
		}
		switch {
		case c.Position.Submerged() || w.airAt(c.Along):
		case w.Length != old.Length:
			c.Along = 0
		case c.Position == Surface && old.airAt(c.Along) && w.Tunnel():
			c.Position = Under
		}
		p.Refresh(c)
	}
	for _, held := range p.Scene.Creatures {
		if holder := p.Scene.Holder(held); holder != nil && Gap(holder, held) > 0 {
			p.carry(holder)
		}
	}
	return nil
}

// confine keeps a creature above the floor and within the tunnel.
func (p *Play) confine(c *Creature) {
	w := &p.Scene.Water
	c.Along, c.Depth = max(0, min(c.Along, w.Length)), min(c.Depth, MaxDepth)
	if w.Floor > 0 && c.Position.Submerged() && c.Depth >= w.Floor {
		c.Position, c.Depth = Bottom, w.Floor
	}
}

// Sink takes a swimmer so many feet down, with what it holds, and returns how far it went before any floor.
func (p *Play) Sink(c *Creature, feet int) int {
	if feet == 0 || !c.Position.Swimming() {
		return 0
	}
	from := c.Depth
	c.Position, c.Depth = Under, c.Depth+feet
	p.confine(c)
	p.carry(c)
	if c.Position == Bottom {
		p.Note("%s sinks %d ft, to the bottom.", c.Name, c.Depth-from)
	} else {
		p.Note("%s sinks %d ft.", c.Name, c.Depth-from)
	}
	return c.Depth - from
}

// Drift lets a tunnel's current push a swimmer, as the round ends. The held go with their holder.
func (p *Play) Drift(c *Creature) {
	w := &p.Scene.Water
	if w.Current == 0 || c.Position != Under || c.Held() {
		return
	}
	from := c.Along
	c.Along = max(0, min(c.Along-w.Current, w.Length))
	if c.Along == from {
		return
	}
	if (c.Along == 0 || c.Along == w.Length) && (c.ThisRound.Towed || !p.Helpless(c)) {
		c.Position = Surface
	}
	if c.Along < from {
		p.Note("The current carries %s %d ft back.", c.Name, from-c.Along)
	} else {
		p.Note("The current carries %s %d ft onwards.", c.Name, c.Along-from)
	}
	p.Refresh(c)
	p.carry(c)
}
