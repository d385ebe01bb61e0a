package fox

// mud fills the parts that a muddy fox has splashes on.
var mud = parts{
	"chin-marks": "mud-on-face", "ear-marks": "mud-on-ear",
	"body-marks": "mud-on-body", "curled-marks": "mud-on-curl", "flank-marks": "mud-on-flank",
	"tail-marks": "mud-on-tail", "tail-curled-marks": "mud-on-curled-tail", "plume-marks": "mud-on-plume",
}
