package main

import (
	"testing"

	"foxling/assets/cast"
	"foxling/assets/fox"
)

func TestNoDrawingHasAFaultAndEverySceneKeepsToItsRoom(t *testing.T) {
	subject, _ := cast.InSlot(*subject)
	for _, kind := range kindsWithSheets {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			for _, id := range kind.IDs() {
				names, err := kind.Poses(id)
				if err != nil {
					t.Errorf("%s/%s: %v", kind, id, err)
				}
				for _, name := range names {
					if err := faultsOf(fox.Scene{Drawing: cast.Drawing{Kind: kind, ID: id, Pose: name}, Subject: subject}); err != nil {
						t.Errorf("%s/%s %s: %v", kind, id, name, err)
					}
				}
			}
		})
	}
}
