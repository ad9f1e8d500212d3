//go:build !amd64 || purego

package kernel

import "gol-neo4j/internal/rules"

// Fastest is the best kernel that this processor has for a rule.
func Fastest(rule rules.Totalistic) Func { return Portable(rule) }

// FastestOnSquares is the same for HashLife.
func FastestOnSquares(rule rules.Totalistic) SquareFunc { return OnSquares(Portable(rule)) }

// FastestOnChunks is the same for the endless plane.
func FastestOnChunks(rule rules.Totalistic) ChunkFunc { return OnChunks(Portable(rule)) }

// Roll is [rules.Dice.Roll].
func Roll(dice rules.Dice, pairs []rules.Pair, values []uint32) { dice.Roll(pairs, values) }

// Below has a bit for each of up to 64 draws that is under the odds.
func Below(values []uint32, odds uint32) uint64 { return belowPortable(values, odds) }
