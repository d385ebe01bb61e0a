package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/score"
	"foxling/assets/vector"
)

// sceneRoom is what a scene may cover, with the margin of a render.
var sceneRoom = image.Rect(-165, -245, 165, 40).Inset(-2)

// kindsWithSheets are those whose poses are shown by their folder's name. The rest have sheets of their own.
var kindsWithSheets = []cast.Kind{
	cast.Visitor, cast.Thing, cast.Prop, cast.Place, cast.Wish, cast.Crop, cast.Dish, cast.Muddle, cast.Furnishing, cast.Wall, cast.Floor, cast.Scene,
	cast.Desk, cast.Work, cast.Story, cast.Meeting, cast.Landmark,
}

func init() {
	for _, kind := range kindsWithSheets {
		sheets[string(kind)] = sheet{ids: kind.IDs(), cells: func(id string) []vector.Picture { return posesOf(kind, id) }}
	}
}

// labelled is a cell with words over it.
type labelled struct {
	vector.Picture
	label    string
	startRow bool
}

// posesOf shows each pose that moves as a strip, and each that has the fox once for every look. It reports their faults.
func posesOf(kind cast.Kind, id string) (cells []vector.Picture) {
	names, err := kind.Poses(id)
	report(id, err)
	for _, name := range names {
		if *poses != "" && !slices.Contains(strings.Split(*poses, ","), name) {
			continue
		}
		scene := fox.Scene{Drawing: cast.Drawing{Kind: kind, ID: id, Pose: name}}
		scene.Subject, _ = cast.InSlot(*subject) // main has checked it
		report(id+" "+name, faultsOf(scene))
		shown := looks("kit,elder")
		if !scene.HasFox() {
			shown = shown[:1]
		}
		for _, scene.Look = range shown {
			at := framesOf(scene.Drawing)
			for i, frame := range at {
				scene.Drawing = scene.Drawing.At(frame)
				label := strconv.Itoa(scene.Drawing.Frame)
				if i == 0 {
					label = id + " " + name + " " + label
				}
				cells = append(cells, labelled{scene, label, i == 0 && len(at) > 1})
			}
		}
	}
	return cells
}

// framesOf are those that -at names, or else as many as -frames asks, spread evenly. One that plays once shows its last.
func framesOf(d cast.Drawing) (at []int) {
	for text := range strings.SplitSeq(*chosen, ",") {
		if frame, err := strconv.Atoi(text); err == nil && frame >= 0 && frame < d.Frames() {
			at = append(at, frame)
		}
	}
	if at != nil {
		return at
	}
	count := min(*frames, d.Frames())
	for i := range count {
		if d.Once() {
			at = append(at, i*(d.Frames()-1)/max(count-1, 1))
		} else {
			at = append(at, i*d.Frames()/count)
		}
	}
	return at
}

// faultsOf names what a pose has that means nothing, and where a kit's or an elder's scene leaves its room.
func faultsOf(scene fox.Scene) error {
	faults := []error{scene.Faults()}
	for key := range strings.FieldsSeq(scene.Drawing.Attribute("data-sounds")) {
		text, cue, _ := strings.Cut(key, ":")
		frame, bad := strconv.Atoi(text)
		if _, err := score.Find(score.Cue(cue)); err != nil || bad != nil || frame < 0 || frame >= scene.Drawing.Frames() {
			faults = append(faults, fmt.Errorf("data-sounds: %q is no frame and cue", key))
		}
	}
	if scene.HasFox() {
		for _, scene.Stage = range []string{"kit", "elder"} {
			faults = append(faults, leavesRoom(scene))
		}
	}
	return errors.Join(faults...)
}

func leavesRoom(scene fox.Scene) error {
	for scene.Drawing.Frame = range scene.Drawing.Frames() {
		if box := vector.Bounds(scene, 1); !box.In(sceneRoom) {
			return fmt.Errorf("with the %s, frame %d covers %v, outside %v", scene.Stage, scene.Drawing.Frame, box, sceneRoom)
		}
	}
	return nil
}
