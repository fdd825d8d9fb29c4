package level

// A Property is a custom property from Tiled, or a field from LDtk.
type Property struct {
	Name string
	// Text is the value as the editor writes it: a string, a number, "true", a colour, a path or an enum's value.
	Text string
	// Number is a number's value, 1 for true, or the ID of the object that the property refers to.
	Number float64
	// Items are the members of a class, the elements of a list, or the cx and cy of a point.
	Items Properties
}

// Properties are looked up by name. One that is absent reads as zero.
type Properties []Property

// Find returns a property, and whether there is one of that name.
func (p Properties) Find(name string) (Property, bool) {
	return find(p, name, func(property *Property) (string, bool) { return property.Name, true })
}

// String returns a property's text.
func (p Properties) String(name string) string {
	property, _ := p.Find(name)
	return property.Text
}

// Float returns a number.
func (p Properties) Float(name string) float64 {
	property, _ := p.Find(name)
	return property.Number
}

// Int returns a number without its fraction, or the ID of an object.
func (p Properties) Int(name string) int { return int(p.Float(name)) }

// Bool reports whether a property is true, or a number other than 0.
func (p Properties) Bool(name string) bool { return p.Float(name) != 0 }

// Items returns the members of a class, the elements of a list, or the cx and cy of a point.
func (p Properties) Items(name string) Properties {
	property, _ := p.Find(name)
	return property.Items
}
