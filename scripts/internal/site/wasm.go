package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

// From the WebAssembly specification's binary format.
const (
	headerLength = 8
	dataSection  = 11
	activeMode   = 0x00
	i32Const     = 0x41
	end          = 0x0b
)

var errLayout = errors.New("the engine is not laid out as Go's linker used to lay it out")

// joinData rewrites a module's data as one segment. Go's linker cuts it into 100,000 to leave out its zeros,
// and their addresses take a tenth of the compressed engine.
func joinData(module []byte) ([]byte, error) {
	if len(module) < headerLength {
		return nil, errLayout
	}
	joined := slices.Clone(module[:headerLength])
	for rest := bytes.NewBuffer(module[headerLength:]); rest.Len() > 0; {
		id, _ := rest.ReadByte() // There is one.
		section, err := sized(rest)
		if err == nil && id == dataSection {
			section, err = joinSegments(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, errors.Join(errLayout, err)
		}
		joined = appendSized(append(joined, id), section)
	}
	return joined, nil
}

func joinSegments(section *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(section)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		start := section.Next(2)
		address, err := binary.ReadUvarint(section) // It is signed, but never negative.
		if err != nil || !bytes.Equal(start, []byte{activeMode, i32Const}) || !bytes.Equal(section.Next(1), []byte{end}) {
			return nil, errors.New("a segment has no constant address")
		}
		data, err := sized(section)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return appendSized([]byte{1, activeMode, i32Const, 0, end}, memory), nil
}

// sized reads a length, and then that many bytes.
func sized(from *bytes.Buffer) ([]byte, error) {
	length, err := binary.ReadUvarint(from)
	if err != nil || length > uint64(from.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return from.Next(int(length)), nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
