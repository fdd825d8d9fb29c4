package menu

import (
	"image"

	"vole/gfx"
	"vole/tools/player/input"
	"vole/tools/player/ui"
)

// Invitation is the page of a game that is open to guests.
type Invitation struct {
	Link string
	Code *image.Gray // the link as a QR code, with a pixel for each module; can be nil
	Copy func()      // can be nil
	// Company says who is there, and Guests has a line for each of them.
	Company func() string
	Guests  func() []Action
	Locked  func() bool
	Lock    func(bool)
	Stop    func()
}

const (
	codeSide         = 124 // pixels, with the margin that a scanner needs
	invitationHeight = codeSide + 4
)

// Invite opens that page.
func Invite(invitation Invitation) *Menu {
	m := &Menu{pads: map[int]input.PadButtons{}}
	rows := m.actions([]Action{{Label: "Play", Do: func() {}}})
	if invitation.Copy != nil {
		rows = append(rows, row{label: "Copy the link", choose: invitation.Copy})
	}
	rows = append(rows,
		row{
			label:  "More guests",
			value:  func() string { return map[bool]string{false: "Welcome", true: "Shut out"}[invitation.Locked()] },
			change: func(int) { invitation.Lock(!invitation.Locked()) },
		},
		m.link("Guests", wide, func() []row { return m.actions(invitation.Guests()) }))
	rows = append(rows, m.actions([]Action{{Label: "Stop hosting", Do: invitation.Stop}})...)
	m.push(&page{title: "Play together", invitation: &invitation, width: wide, rows: rows})
	return m
}

func (i *Invitation) draw(s *ui.Screen, x, y, width int) {
	const quiet = 3 // modules of margin, at least
	how := "Open this link:"
	if i.Code != nil && i.Code.Rect.Dx()+2*quiet <= codeSide {
		modules := i.Code.Rect.Dx()
		size := codeSide / (modules + 2*quiet)
		margin := (codeSide - size*modules) / 2
		s.FillRoundRect(x, y, codeSide, codeSide, 2, gfx.White)
		for n := range modules * modules {
			column, row := n%modules, n/modules
			if i.Code.GrayAt(i.Code.Rect.Min.X+column, i.Code.Rect.Min.Y+row).Y == 0 {
				s.FillRect(x+margin+size*column, y+margin+size*row, size, size, gfx.Black)
			}
		}
		x, width, how = x+codeSide+8, width-codeSide-8, "Scan this, or open:"
	}
	below := s.Paragraph(how, x, y, width, 1, ui.Faint)
	below = s.Paragraph(i.Link, x, below+2, width, 5, ui.Highlight)
	s.Paragraph(i.Company(), x, below+6, width, (y+codeSide-below-6)/gfx.LineHeight, ui.Plain)
}
