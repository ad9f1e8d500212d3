// Package life is the vocabulary that every other package shares. A board is a
// [Space], a [Rule] and its [Cells]; an [Engine] runs one. The package computes no
// generations itself.
package life
