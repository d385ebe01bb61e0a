package fox

import "foxling/assets/vector"

// Riding takes the scene's pen to a place as data-on writes it, such as "nose(4,0)", for the caller to paint there.
func (s Scene) Riding(pen vector.Pen, place string) vector.Pen {
	st := s.set(pen)
	if st.pose == nil {
		return pen
	}
	return st.place(pen, st.fox, place)
}
