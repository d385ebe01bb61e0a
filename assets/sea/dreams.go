package sea

import "foxling/assets/vector"

func paintPond(vector.Pen)  {}
func paintRiver(vector.Pen) {}
func paintReef(vector.Pen)  {}
func paintLake(vector.Pen)  {}
func paintMoon(vector.Pen)  {}
