// Package product multiplies many numbers, or very large ones, in parallel.
//
// [Factors] gathers small numbers and multiplies them in a tree. [Mul] multiplies
// two numbers: by math/big, or by a number-theoretic transform once they are long
// enough. The transform is explained in ntt.go. [QuoRem] divides by way of Mul.
package product
