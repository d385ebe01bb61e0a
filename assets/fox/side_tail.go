package fox

import "math"

// paintTails draws the tail, whose angle lowers it backwards, or an elder's seven.
func (v sideView) paintTails(deepen float64) {
	g, st := v.g, v.st
	slope := heading(v.hips, v.chest)
	root := v.hips.add(point{-17 * v.Girth, -5}.turned(slope))
	pen, size := v.at(root), v.Tail*st.tailSize*(1+0.12*st.fluff)
	angle := st.tail - 0.4*slope
	if !g.Elder {
		angle -= mix(36, 17, v.along)
		size = v.tucked(root, size, angle, point{113, -135}, point{117, -55})
		g.paintMarkedTail(pen.Scale(-mix(0.6, 1, v.along), 1).Turn(angle).Zoom(size), raisedTail, deepen)
		return
	}
	for _, i := range [...]int{0, 6, 2, 4, 1, 5, 3} {
		place := float64(i - 3)
		out := math.Abs(place)
		fan := mix(place*25, 44+place*(20-0.12*angle), v.along) + 0.7*(angle+st.trailing[i])
		fan = min(fan, 87+0.5*(-root.y-30))
		length := mix(1.05-0.035*out*out, 0.86-0.068*place-0.008*out*out+0.04*float64(i%2), v.along) * size
		g.paintMarkedTail(pen.Turn(-fan).Scale(0.62*size, v.tucked(root, length, fan, point{-6, -160})), plume, 0.75*float64(1-i%2))
	}
}

// tucked is the size at which a tail's farthest points, turned backwards, stay in the fox's room.
func (v sideView) tucked(root point, size, angle float64, farthest ...point) float64 {
	const behind, above = 158, 240
	for _, p := range farthest {
		p = p.turned(angle)
		size = min(size, (behind/v.g.Size+root.x*v.along)/max(p.x, 1), (above/v.g.Size+root.y)/max(-p.y, 1))
	}
	return size
}
