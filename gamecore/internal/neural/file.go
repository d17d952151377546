package neural

import (
	"encoding/binary"
	"errors"
	"math"

	"madang/gamecore/internal/yield"
)

// A file is a run of layers, all little-endian: the numbers of inputs and of
// outputs as uint16, a float32 scale, and each weight as an int16 multiple of it.
const headerSize = 8

var errDamaged = errors.New("not a network file")

// Encode returns the network as a file, at two bytes a weight. The first layer has nearly
// all the weights, and rounding them to a step above zero lets the file be compressed.
func (n *Network) Encode(step float32) []byte {
	var data []byte
	for i, l := range n.layers {
		var scale float32
		if i == 0 {
			scale = step
		}
		for _, weight := range l.weights {
			scale = max(scale, weight/math.MaxInt16, -weight/math.MaxInt16)
		}
		data = binary.LittleEndian.AppendUint16(data, uint16(l.inputs))
		data = binary.LittleEndian.AppendUint16(data, uint16(l.width))
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(scale))
		for _, weight := range l.weights {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(weight/scale)))))
		}
	}
	return data
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*Network, error) {
	var network Network
	for len(data) >= headerSize {
		inputs, width := int(binary.LittleEndian.Uint16(data)), int(binary.LittleEndian.Uint16(data[2:]))
		scale := math.Float32frombits(binary.LittleEndian.Uint32(data[4:]))
		data = data[headerSize:]
		below := len(network.layers) - 1
		if width == 0 || len(data)/2/width <= inputs || below >= 0 && network.layers[below].width != inputs {
			return nil, errDamaged
		}
		yield.ToBrowser()
		l := newLayer(inputs, width)
		for i := range l.weights {
			l.weights[i] = scale * float32(int16(binary.LittleEndian.Uint16(data)))
			data = data[2:]
		}
		network.layers = append(network.layers, l)
	}
	if len(data) > 0 || len(network.layers) == 0 {
		return nil, errDamaged
	}
	return &network, nil
}
