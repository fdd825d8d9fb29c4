package sandbox

import (
	"bytes"
	"encoding/binary"
	"errors"

	"vole/cart/host/console"
	"vole/cart/host/state"
)

// question is a call of vole_inspect that is under way.
type question struct{ request, answer []byte }

// readRequest is the import vole.request. It fills a buffer, and returns the length of the whole request.
func (c *instance) readRequest(stack []uint64) {
	c.watchdog.check()
	copy(c.at(stack[0], uint64(uint32(stack[1]))), c.question.request)
	stack[0] = uint64(len(c.question.request))
}

// takeAnswer is the import vole.answer.
func (c *instance) takeAnswer(stack []uint64) {
	c.watchdog.check()
	if c.question.request != nil {
		c.question.answer = append(c.question.answer[:0], c.at(stack[0], uint64(uint32(stack[1])))...)
	}
}

// ask has the cart's package state answer a request, unheard and unsampled.
func (c *instance) ask(request []byte) ([]byte, error) {
	switch {
	case c.fault != nil:
		return nil, errors.New("the cart has stopped")
	case !c.program.inspects:
		return nil, errors.New("the cart was built by an earlier Vole")
	}
	output, sampler := c.printed.output, c.sampling.sampler
	defer func() { c.printed.output, c.sampling.sampler, c.question = output, sampler, question{} }()
	c.printed.output, c.sampling.sampler, c.question = nil, nil, question{request: request}
	c.watchdog.start(int(c.world.Tick))
	if _, err := c.call(exportInspect, int(c.world.Tick)); err != nil {
		if fault, ok := errors.AsType[*console.Fault](err); ok {
			err = errors.New(fault.Message)
		}
		return nil, err
	}
	return state.OpenAnswer(c.question.answer)
}

// look is ask for a run that must stay the same. Even reading makes garbage and
// draws on the chance that orders maps, so the cart is put back afterwards.
func (c *instance) look(request []byte) ([]byte, error) {
	before := c.Snapshot(c.looked)
	answer, err := c.ask(request)
	if before != nil {
		c.looked = before
		err = errors.Join(err, c.Restore(before))
	}
	return answer, err
}

// Fields implements [console.Inspected].
func (c *instance) Fields(open []string) ([]state.Row, error) {
	answer, err := c.look(state.AskRows(open))
	if err != nil {
		return nil, err
	}
	return state.ReadRows(answer)
}

// Export implements [console.Inspected]. For carrying, the cart's clocks come first.
func (c *instance) Export(purpose state.Purpose) ([]byte, error) {
	data, err := c.look(state.AskEncode(purpose))
	if err != nil || purpose != state.Carrying {
		return data, err
	}
	clocks, err := binary.Append(nil, binary.LittleEndian, c.world)
	return append(clocks, data...), err
}

// Import implements [console.Inspected].
func (c *instance) Import(data []byte) error {
	var carried world
	rest := bytes.NewBuffer(data)
	if err := binary.Read(rest, binary.LittleEndian, &carried); err != nil {
		return err
	}
	if _, err := c.ask(state.AskMerge(rest.Bytes())); err != nil {
		return err
	}
	carried.Slept, carried.Looked = max(carried.Slept, c.world.Slept), max(carried.Looked, c.world.Looked) // time mustn't go back for the new build
	c.world = carried
	return nil
}
