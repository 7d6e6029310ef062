// Package poker values poker hands, and gives exact hold'em equity for known hands
// and for ranges.
//
// [Evaluate] orders hands of five to seven cards. [ParseRange] reads the hands that
// a player may hold, such as "QQ+, AKs, JTs:0.5". A [Table] seats two to ten ranges
// at a board, and [Table.Showdown] counts who wins every deal.
//
// Importing the package costs nothing: the first showdown builds a few small tables.
package poker
