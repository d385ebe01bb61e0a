package show

import (
	"strconv"
	"strings"

	"foxling/assets/cast"
)

// Chapter is the scene of a chapter of a visitor's story, counted from 1.
func Chapter(visitor string, chapter int) Show {
	return Show{Drawing: cast.Drawing{Kind: cast.Story, ID: visitor, Pose: "chapter" + strconv.Itoa(chapter)}}
}

// Meeting is the scene of a pair of visitors.
func Meeting(id string) Show {
	return Show{Drawing: cast.Drawing{Kind: cast.Meeting, ID: id, Pose: "scene"}}
}

// Post is the magpie's flight to a visitor that is out of season.
func Post(visitor string) Show {
	return Show{Drawing: cast.Drawing{Kind: cast.Scene, ID: "post", Pose: "scene"}, Subject: cast.Visitor.Idle(visitor)}
}

// Finale is the end of a festival's game that went as well as it can.
func Finale(festival string) Show {
	pose := func(name string) cast.Drawing {
		return cast.Drawing{Kind: cast.Scene, ID: "festival_" + festival, Pose: name}
	}
	return Show{Drawing: pose("finale"), Subject: pose("prize_3")}
}

// Lines has the frames at which a scene's captions appear.
func (s Show) Lines() (frames []int) {
	for text := range strings.FieldsSeq(s.Drawing.Attribute("data-lines")) {
		frame, _ := strconv.Atoi(text) // a test finds the faults
		frames = append(frames, frame)
	}
	return frames
}
