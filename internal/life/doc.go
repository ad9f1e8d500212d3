// Package life is the vocabulary that every other package shares: cells, grids,
// rules, topologies, snapshots and the interfaces of an engine. It computes no
// generations itself.
package life
