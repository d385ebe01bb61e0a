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

func (s *set) player(slot *vector.Node) *player {
	p := &player{slot: slot, arms: [2]limb{{arm: armDown}, {arm: armDown}}}
	var own vector.Pen
	p.home, own = slot.Pens(s.pen, s.director())
	if pose, isMove := moveIn(slot); isMove {
		pose.Look, pose.Lids = s.Look, s.Lids
		p.stageMove(s.pen, own, pose.Plain())
		return p
	}
	p.g = s.figure()
	p.g.Spring, p.g.noShadow = 1, true
	p.g.keepWithin(s.pen, sceneRoom)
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
func (p *player) stageMove(scene, own vector.Pen, pose Pose) {
	s := pose.staged(own.Zoom(pose.SceneZoom()))
	p.move, p.g, p.ground, p.moveHead = &s, s.figure, s.pen, s.pen
	p.g.keepWithin(scene, sceneRoom)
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
