package diamond_test

import (
	"fmt"
	"log"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/reckon/reckon/combin"
	"github.com/reckon/reckon/diamond"
)

func ExampleProb() {
	fmt.Println(diamond.Prob(11, 3, 1))
	// Output: 13/16 <nil>
}

func ExampleProbFloat64() {
	p := combin.Must(diamond.ProbFloat64(1_000_000, 894, 520))
	fmt.Printf("%.6f\n", p)
	// Output: 0.156870
}

func ExampleFewest() {
	fmt.Println(diamond.Fewest(3, 1, big.NewRat(4, 5)))
	// Output: 11 <nil>
}

func ExampleSolveCases() {
	if err := diamond.SolveCases(os.Stdout, strings.NewReader("2\n3 2 0\n11 1 3\n")); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Case #1: 0.750000
	// Case #2: 0.187500
}

func ExampleNewPile() {
	fmt.Println(diamond.NewPile(11))
	// Output: pile of 11: a triangle of 6, and 5 loose <nil>
}

func ExamplePile_Cells() {
	for at, p := range combin.Must(diamond.NewPile(3)).Cells() {
		fmt.Println(at, p.RatString())
	}
	// Output:
	// (0,0) 1
	// (-2,0) 3/4
	// (2,0) 3/4
	// (-1,1) 1/4
	// (1,1) 1/4
}

func ExamplePile_Split() {
	pile := combin.Must(diamond.NewPile(11))
	fmt.Println(combin.Must(pile.Split()))
	// Output:
	// 1  18.7500%  ██████████████████
	// 2  31.2500%  ██████████████████████████████
	// 3  31.2500%  ██████████████████████████████
	// 4  18.7500%  ██████████████████
}

func ExamplePile_Sample() {
	centres := combin.Must(combin.Must(diamond.NewPile(6)).Sample(rand.New(rand.NewPCG(1, 2))))
	fmt.Println("the first rests at", centres[0], "and the sixth at", centres[5])
	// Output: the first rests at (0,0) and the sixth at (0,2)
}

func ExamplePile_SVG() {
	picture := combin.Must(combin.Must(diamond.NewPile(11)).SVG("Eleven diamonds"))
	fmt.Println(strings.Count(picture, "<path"), "cells")
	// Output: 14 cells
}
