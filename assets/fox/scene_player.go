package fox

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"foxling/assets/vector"
)

// player is the fox of one slot, in one frame.
type player struct {
	slot         *vector.Node
	g            *figure
	st           stance
	home, ground vector.Pen // the slot's parent's, and the fox's own, in its units
	arms         [2]limb

	move     *shot      // nil for a fox that the slot's attributes pose
	moveHead vector.Pen // where the move has the skull
}

// limb is an arm in a scene.
type limb struct {
	arm
	raised, open bool
}

// sceneJoints add the slot's attributes to a stance.
var sceneJoints = map[string]func(st *stance, by float64){
	"lean":      func(st *stance, by float64) { st.lean += by },
	"squash":    func(st *stance, by float64) { st.squash += by },
	"lift":      func(st *stance, by float64) { st.lift += by / (stock().Size * stock().InScene) },
	"tilt":      func(st *stance, by float64) { st.tilt = by },
	"nod":       func(st *stance, by float64) { st.nod += by },
	"ears":      (*stance).droop,
	"ear-left":  func(st *stance, by float64) { st.earLeft += by },
	"ear-right": func(st *stance, by float64) { st.earRight += by },
	"tail":      func(st *stance, by float64) { st.tail += by },
	"tail-size": func(st *stance, by float64) { st.tailSize *= by },
	"turned":    func(st *stance, by float64) { st.turned = by },
	"gaze-x":    func(st *stance, by float64) { st.look.x = by },
	"gaze-y":    func(st *stance, by float64) { st.look.y = by },
	"cheeks":    func(st *stance, by float64) { st.cheeks += by },
	"blush":     func(st *stance, by float64) { st.flush = by },
	"worry":     func(st *stance, by float64) { st.worry = by },
	"wink":      func(st *stance, by float64) { st.wink = by },
	"eye-size":  func(st *stance, by float64) { st.eyeSize = by },
}

// namedArms are what a paw may do beside reaching a place.
var namedArms = map[string]func(*figure) arm{
	"rest": func(*figure) arm { return armDown },
	"up":   (*figure).armHailing,
	"out":  func(*figure) arm { return arm{point{54, -46}, point{78, -54}} },
	"hip":  func(*figure) arm { return proudStance().left },
	"beg":  func(*figure) arm { return arm{point{40, -30}, point{15, -42}} },
}

func (s *set) player(slot *vector.Node) *player {
	p := &player{slot: slot, arms: [2]limb{{arm: armDown}, {arm: armDown}}}
	var own vector.Pen
	p.home, own = slot.Pens(s.pen, s.director())
	if pose, isMove := moveIn(slot); isMove {
		pose.Look, pose.Lids = s.Look, s.Lids
		p.stageMove(own, pose.Plain())
		return p
	}
	p.g = s.figure()
	p.g.Spring, p.g.noShadow = 1, true
	p.ground = own.Zoom(p.g.Size * p.g.InScene)
	for _, share := range slot.Shares("by") {
		if on := headPlaces[share.Value]; on != nil {
			p.ground = p.ground.Move(0, -share.Weight*p.g.onHead(on(p.g, stance{}).y))
		}
	}
	p.st = rest().towards(sleeping(0), slot.Number("curl", 0))
	p.direct(&p.st)
	p.st = s.living(p.st, slot)
	return p
}

// moveIn reads the slot "fox MOVE [FRAME] [left]".
func moveIn(slot *vector.Node) (pose Pose, ok bool) {
	_, rest := slotOf(slot)
	rest, pose.Left = strings.CutSuffix(rest, " left")
	name, frame, still := strings.Cut(rest, " ")
	pose.Move, pose.Frame = Move(name), frameIn(slot)
	var err error
	if still {
		pose.Frame, err = strconv.Atoi(frame)
	}
	return pose, err == nil && pose.Move.Frames() > 0
}

// stageMove runs the move once without painting, to learn where its head is.
func (p *player) stageMove(own vector.Pen, pose Pose) {
	s := pose.staged(own.Zoom(pose.SceneZoom()))
	p.move, p.g, p.ground, p.moveHead = &s, s.figure, s.pen, s.pen
	p.direct(&s.side.stance)
	s.side.pitch += p.slot.Number("lean", 0)
	s.side.head.y += p.slot.Number("nod", 0)
	s.side.fore += p.slot.Number("fore", 0)
	s.side.hind += p.slot.Number("hind", 0)
	p.g.noShadow = p.slot.Number("shadow", 1) < 0.5
	p.g.atHead = func(skull vector.Pen, st *stance) {
		p.express(st)
		p.moveHead, p.st.turned, p.st.look = skull, st.turned, st.look
	}
	p.paintMove(own.Fade(0))
}

func (p *player) direct(st *stance) {
	for name, set := range sceneJoints {
		if p.slot.Has(name) {
			set(st, p.slot.Number(name, 0))
		}
	}
	p.express(st)
}

// express puts on the eyes and the mouth that the slot names.
func (p *player) express(st *stance) {
	if name := "eye-" + p.slot.Word("eyes"); catalogue().drawings.Has(name) {
		st.eyes = eyes(name)
	}
	if name := "mouth-" + p.slot.Word("mouth"); catalogue().drawings.Has(name) {
		st.mouth = mouth(name)
	}
}

// living adds breaths that fit the scene's length, blinks, and the lag of ears, tail and scarf.
func (s *set) living(st stance, slot *vector.Node) stance {
	f, frames := float64(s.Drawing.At(s.Drawing.Frame).Frame), float64(s.Drawing.Frames())
	lids := s.Lids
	if s.Drawing.Once() {
		frames = max(frames-1, 1) // so that it ends as it began
		if f < frames-4 && st.eyeSize <= 1 {
			lids = cmp.Or(lids, map[int]Lids{33: Half, 34: Shut, 35: Half}[int(f)%41])
		}
	}
	st = shot{Pose: Pose{Lids: lids}}.blinking(st.breathing(f, frames/max(math.Round(frames/idleFrames), 1)))

	neck := func(ago float64) point {
		then := slot.Earlier(ago)
		_, pen := then.Pens(vector.Probe(), vector.Director{})
		return locate(vector.Probe(), pen.Move(0, -then.Number("lift", 0)).Turn(then.Number("lean", 0)).Move(0, 60*(then.Number("squash", 0)-1)))
	}
	soft := func(speed float64) float64 { return 12 * math.Tanh(speed/12) }
	now, last, before := neck(0), neck(1), neck(2)
	swing := soft(now.x - last.x + slot.Number("tilt", 0) - slot.Earlier(1).Number("tilt", 0))
	st.droop(1.3 * soft(last.y-now.y))
	st.earLeft, st.earRight = st.earLeft+swing, st.earRight-swing
	st.tail += soft(before.y-last.y) - 0.7*soft(last.x-before.x)
	st.knot += 2 * soft(last.y-now.y)
	return st
}

func (p *player) body() vector.Pen { return p.g.onBody(p.g.place(p.ground, p.st)) }

func (p *player) skull() vector.Pen {
	if p.move != nil {
		return p.moveHead
	}
	return p.g.placeHead(p.ground, p.st)
}

// reach takes the nose, the tail and then each paw to its place.
func (p *player) reach(s *set) {
	if p.move != nil {
		return
	}
	if p.slot.Has("nose") {
		p.reachWithNose(s)
	}
	p.tuckTail(s.pen)
	for i, side := range [...]string{"left", "right"} {
		p.arms[i] = p.reachWithPaw(s, side, sides[i])
	}
}

// tuckTail raises and shrinks a single tail, up to a point, until it is within the scene's sides and top.
func (p *player) tuckTail(scene vector.Pen) {
	const side, top, steps = 158, 238, 40
	outside := func(edge point) bool {
		at := locate(scene, p.g.placeTail(p.g.place(p.ground, p.st), p.st).Move(edge.x, edge.y))
		return math.Abs(at.x) > side || at.y < -top
	}
	for i := 0; i < steps && !p.g.Elder && !p.st.lying() && (outside(point{113, -135}) || outside(point{117, -55})); i++ {
		p.st.tail -= 0.5
		p.st.tailSize *= 0.992
	}
}

// reachWithNose stretches and leans the body most of the way, and moves the head the rest, as far as it stays on the neck.
func (p *player) reachWithNose(s *set) {
	nose := func(in vector.Pen) point { return locate(in, p.place(p.home, "nose")) }
	from := nose(p.ground)
	goal := from
	for _, share := range p.slot.Shares("nose") {
		if share.Value != "rest" {
			to := locate(p.ground, s.place(p.home, p, share.Value))
			goal = goal.plus(share.Weight*(to.x-from.x), share.Weight*(to.y-from.y))
		}
	}
	g, lean := p.g, min(max(0.35*(goal.x-from.x), -22), 22)
	g.Body.y = min(max(g.Body.y+0.8*(goal.y-from.y)/g.Neck.y, 0.62), 1.6)
	p.st.lean, p.st.tilt = p.st.lean+lean, p.st.tilt-lean
	seat := g.place(p.ground, p.st)
	at, to := nose(seat), locate(seat, p.ground.Move(goal.x, goal.y))
	g.Neck.x += min(max(to.x-at.x, -40), 40) / g.Body.x
	p.st.nod += max(to.y-at.y, -10)
}

// reachWithPaw follows data-left or data-right or, failing that, data-paws, whose offsets the left paw mirrors.
func (p *player) reachWithPaw(s *set, name string, side float64) limb {
	shares, mirrored := p.slot.Shares(name), false
	if shares == nil {
		shares, mirrored = p.slot.Shares("paws"), side < 0
	}
	l, sum, half := limb{arm: armDown}, 0.0, p.body().Scale(side, 1)
	for _, share := range shares {
		var a arm
		if named := namedArms[share.Value]; named != nil {
			a = named(p.g)
		} else {
			goal := s.place(p.home, p, share.Value)
			if _, offset, _ := splitPlace(share.Value); mirrored {
				goal = goal.Move(-2*offset.x, 0)
			}
			a = p.g.armTo(locate(half, goal))
		}
		if sum += share.Weight; sum > 0 {
			l.arm = l.towards(a, share.Weight/sum)
		}
		l.open = l.open || share.Value == "up" && share.Weight > 0.5
	}
	if l.raised = l.paw.distance(armDown.paw) > 6; !l.raised && p.hanging() > 0 {
		l.arm, l.raised = namedArms["beg"](p.g), true
	}
	l.open = l.open || p.slot.Number("pads", 0) >= 0.5
	return l
}

// armTo bends the elbow outwards and downwards, the more the nearer that the paw is, and round the cheek to a paw above the eyes.
func (g *figure) armTo(paw point) arm {
	slack := 1 - 0.75*progress(g.Shoulder.distance(paw), 25, 70)
	elbow, eyes := g.Shoulder.towards(paw, 0.5).plus(17*slack, 15*slack), g.onHead(g.Eye.y)/g.Body.y
	elbow.x = mix(elbow.x, max(elbow.x, 105*g.Head/g.Body.x), progress(eyes-paw.y, 8, 45))
	return arm{elbow, paw}
}

// hanging is the lift that the hind legs are drawn for, or 0 while they are folded.
func (p *player) hanging() float64 {
	lift := p.st.lift
	if p.slot.Has("legs") {
		lift = 30 * p.slot.Number("legs", 0)
	}
	return onlyIf(lift, lift > airborne)
}

// paint draws those parts of the fox that belong in a slot: a part that has no slot goes with the one under it.
func (p *player) paint(pen vector.Pen, slot string, layers map[string]bool) {
	g, st := p.g, p.st
	pen = pen.Towards(p.ground, 1)
	if p.slot.Has("tint") {
		pen = pen.ColouredAs(p.ground)
	}
	whole := p.move != nil || st.lying() || p.slot.Number("back", 0) >= 0.5
	switch {
	case whole && slot != "fox":
		return
	case p.move != nil:
		p.paintMove(pen)
		return
	case slot == "fox":
		g.paintSeatShadow(pen.Fade(p.slot.Number("shadow", 1)), st)
	}
	switch {
	case st.lying():
		g.paint(pen, st, nil)
	case whole:
		p.paintBack(pen.Dye(g.coat))
	default:
		p.paintSitting(pen.Dye(g.coat), slot, layers)
	}
}

func (p *player) paintMove(pen vector.Pen) {
	s := *p.move
	s.pen = pen.Towards(p.ground, 1)
	if p.slot.Has("bare") && moves[s.Move].script != nil {
		s.sideFox(s.side)
	} else {
		s.paint()
	}
}

func (p *player) paintSitting(pen vector.Pen, slot string, layers map[string]bool) {
	g, st := p.g, p.st
	slotFor := func(part, under string) string { return cmp.Or(onlyIf(part, layers[part]), under) }
	head := slotFor("head", "fox")
	arms := slotFor("arms", head)
	seat := g.place(pen, st)
	body := g.onBody(seat.Move(6*st.curl, 0).Scale(1+0.3*st.curl, 1-0.3*st.curl))
	if slot == slotFor("tail", "fox") && st.tailSize > 0 {
		g.paintTails(seat.Turn(onlyIf(-0.6*st.lean, g.Elder)), st)
	}
	if slot == "fox" {
		trunk := st
		left, right := p.slot.Number("foot-left", 0), p.slot.Number("foot-right", 0)
		trunk.lift = p.hanging()
		trunk.feetUp = max(left, right) > 0 && trunk.lift == 0
		trunk.left, trunk.right = onlyIf(armCheer, p.arms[0].raised), onlyIf(armCheer, p.arms[1].raised) // a bent arm leaves out the foreleg
		g.paintBody(body, trunk)
		if trunk.feetUp {
			g.paintRaisedFeet(body, trunk, left, right)
		}
	}
	p.eachLimb(body, slot == arms, func(half vector.Pen, l limb) {
		if !l.high() {
			g.paintArm(half, l.arm)
		}
	})
	if slot == head {
		g.paintHead(g.placeHead(pen, st), st)
	}
	p.eachLimb(body, slot == arms, func(half vector.Pen, l limb) {
		if l.high() {
			g.paintArm(half, l.arm)
		}
	})
	p.eachLimb(body, slot == slotFor("paws", arms), p.paintPaw)
}

func (p *player) paintPaw(half vector.Pen, l limb) { p.g.paintPawAs(half, l.arm, l.open) }

// eachLimb paints the raised arms, if they belong here, each with the body's pen mirrored to its side.
func (p *player) eachLimb(body vector.Pen, here bool, paint func(vector.Pen, limb)) {
	for i, l := range p.arms {
		if here && l.raised {
			paint(body.Scale(sides[i], 1), l)
		}
	}
}

// paintBack draws the sitting fox from behind. An elder's tails stay beyond it, or they would hide it.
func (p *player) paintBack(pen vector.Pen) {
	g, st := p.g, p.st
	seat := g.place(pen, st)
	body := g.onBody(seat)
	if g.Elder {
		g.paintFan(seat, st)
	}
	p.eachLimb(body, true, p.g.paintLimb)
	for _, side := range sides {
		g.paintFoot(body.Scale(side, 1), true)
	}
	body.Draw(g.part("back"))
	g.paintMarks(body, "body-marks")
	if g.Collar == "scarf" {
		body.Draw(g.part("collar"))
	}
	g.neckwear.draw(g.throat(body, g.Body.y/g.Body.x), "band")
	g.paintNape(g.placeHead(pen, st), st)
	if !g.Elder {
		g.paintTail(seat.Move(-0.8*g.TailRoot.x, 0), stance{tail: st.tail + 18, tailSize: 0.9 * st.tailSize})
	}
}

func (g *figure) paintLimb(half vector.Pen, l limb) {
	g.paintArm(half, l.arm)
	g.paintPawAs(half, l.arm, false)
}
