module github.com/reckon/reckon/internal/peers

go 1.24.0

require (
	github.com/reckon/reckon v0.0.0
	github.com/stretchr/testify v1.12.1
	gonum.org/v1/gonum v0.17.0
)

require go.yaml.in/yaml/v3 v3.0.5 // indirect

replace github.com/reckon/reckon => ../..
