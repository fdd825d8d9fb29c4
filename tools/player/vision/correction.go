package vision

// Correction names the kind of colour blindness to correct for.
type Correction string

// The corrections are named for the colour that the eye misses.
const (
	Off   Correction = "off"
	Red   Correction = "red"   // protanopia
	Green Correction = "green" // deuteranopia
	Blue  Correction = "blue"  // tritanopia
)

// Corrections returns the names of the corrections.
func Corrections() []string { return []string{string(Off), string(Red), string(Green), string(Blue)} }

type matrix [3]light

func (m matrix) apply(c light) (out light) {
	for i, row := range m {
		out[i] = row[0]*c[0] + row[1]*c[1] + row[2]*c[2]
	}
	return out
}

// seen is what each kind of eye makes of linear light, by the model of Machado, Oliveira and Fernandes (2009).
var seen = map[Correction]matrix{
	Red:   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	Green: {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	Blue:  {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// matrix returns the daltonization: what the eye loses of a colour is added to the channels that it does see.
func (c Correction) matrix() (matrix, bool) {
	eye, ok := seen[c]
	if !ok {
		return matrix{}, false
	}
	shift := matrix{{0, 0, 0}, {0.7, 1, 0}, {0.7, 0, 1}}
	if c == Blue {
		shift = matrix{{1, 0, 0.7}, {0, 1, 0.7}, {0, 0, 0}}
	}
	var m matrix
	for column := range 3 {
		lost := light{-eye[0][column], -eye[1][column], -eye[2][column]}
		lost[column]++
		for row, added := range shift.apply(lost) {
			m[row][column] = added
		}
		m[column][column]++
	}
	return m, true
}
