//go:build !amd64 || purego

package memory

import "gol-neo4j/internal/life"

func fastestKernel(rule life.LifeLike) kernel { return portableKernel(rule) }
