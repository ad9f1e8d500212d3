package rules

import "math"

// A draw is a pure function of a board's random seed, the generation that is being left, and
// the numbers of two cells. It is part of the stored format, and cypher/spread has it too.
//
// Each word in turn is added and the sum is cubed, modulo a prime. That prime is 2 modulo 3, so
// cubing loses nothing. The seed and the generation come twice, or one stream of draws would be
// a shifted copy of another. It is not cryptographic.
const (
	Prime     = 2147483579
	Increment = 1234567891
	// Every word is below this, so that no product passes 63 bits.
	wordLimit = 800_000_001
)

func mix(hash, word uint64) uint64 {
	sum := hash + word
	return (sum*sum%Prime*sum + Increment) % Prime
}

// Word reduces a random seed or a generation to what a draw takes of it.
func Word(number uint64) uint64 { return number % wordLimit }

// Dice make the draws of one generation.
type Dice struct{ seed, generation, start uint64 }

// NewDice is for the generation that is being left.
func NewDice(randomSeed uint64, generation int64) Dice {
	d := Dice{seed: Word(randomSeed), generation: Word(uint64(generation))}
	d.start = mix(mix(0, d.seed), d.generation)
	return d
}

// Words are what all its draws share: the hash from which they start, and their last two words.
func (d Dice) Words() (start, seed, generation uint64) { return d.start, d.seed, d.generation }

// Draw is that of the edge from one cell to another. A cell's own draw is from itself to itself.
func (d Dice) Draw(from, to int) uint32 {
	return uint32(mix(mix(mix(mix(d.start, uint64(from)), uint64(to)), d.seed), d.generation))
}

// A Pair has the numbers of a draw's two cells in one word.
type Pair = uint64

// PairOf puts the first into the low half.
func PairOf(from, to uint32) Pair { return Pair(from) | Pair(to)<<32 }

// Roll makes many draws. It takes all of them through
// one word before the next, since the processor can then work on several at once.
func (d Dice) Roll(pairs []Pair, values []uint32) {
	for i := range values {
		values[i] = uint32(mix(d.start, uint64(uint32(pairs[i]))))
	}
	for i, value := range values {
		values[i] = uint32(mix(uint64(value), pairs[i]>>32))
	}
	for _, word := range [...]uint64{d.seed, d.generation} {
		for i, value := range values {
			values[i] = uint32(mix(uint64(value), word))
		}
	}
}

// Odds is the number below which a draw succeeds with this chance. A chance over 1 is certain.
func Odds(chance float64) uint32 { return uint32(math.Min(chance*Prime, Prime)) }
