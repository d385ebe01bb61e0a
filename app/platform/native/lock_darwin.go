package native

import "sync"

var sharedQuartz = sync.OnceValues(openQuartz)

// Locked reports whether the session is. Its dictionary has the key only then.
func (Window) Locked() (locked bool) {
	ignoringPanics(func() {
		q, err := sharedQuartz()
		if err != nil {
			return
		}
		if session := q.copySession(); session != 0 {
			defer q.release(session)
			locked = q.value(session, q.lockedKey) != 0
		}
	})
	return locked
}
