package sums

// quarter is one corner of the town. A lot's props lie on whole metres within five of its
// middle, and leave gaps of two or more, so that every open spot can be walked to.
type quarter struct {
	ground   string
	lots     [][]prop
	landmark []prop
}

// quarters go round to the left from the north-west.
var quarters = [4]quarter{
	{
		ground: "laboratory",
		lots: [][]prop{
			{{"tank", -3, -3, 4, 4}, {"tank", 3, 3, 2, 2}},
			{{"pad", 0, 0, 10, 10}, {"coil", 0, 0, 2, 2}},
			{{"solar", 0, -3, 6, 2}, {"solar", 0, 2, 6, 2}},
			{{"labbench", -2, 0, 2, 6}, {"flask", 3, -3, 2, 2}},
			{{"coolant", 0, 0, 6, 4}},
			{{"dome", 1, 1, 6, 6}},
			{{"flask", -3, 3, 2, 2}, {"coil", 3, -2, 2, 2}},
		},
		landmark: []prop{
			{"pad", 0, 0, 24, 24}, {"reactor", 0, 0, 10, 10},
			{"coil", -9, -9, 2, 2}, {"coil", 9, -9, 2, 2}, {"coil", -9, 9, 2, 2}, {"coil", 9, 9, 2, 2},
		},
	},
	{
		ground: "studios",
		lots: [][]prop{
			{{"dropcloth", 0, 0, 10, 10}, {"easel", -2, -2, 2, 2}, {"paintpot", 3, 2, 2, 2}},
			{{"canvas", 0, 0, 6, 4}},
			{{"paintpool", 0, 1, 6, 6}},
			{{"sculpture", -2, 2, 4, 4}, {"paintpot", 3, -3, 2, 2}},
			{{"pencil", 0, -2, 8, 2}, {"paintpot", -3, 3, 2, 2}},
			{{"easel", -3, 0, 2, 2}, {"easel", 3, 0, 2, 2}},
			{{"piano", 0, 0, 4, 4}},
		},
		landmark: []prop{
			{"dropcloth", 0, 0, 24, 24}, {"palette", 0, 0, 10, 10},
			{"easel", -9, -9, 2, 2}, {"sculpture", 9, -9, 2, 2}, {"sculpture", -9, 9, 2, 2}, {"easel", 9, 9, 2, 2},
		},
	},
	{
		ground: "gardens",
		lots: [][]prop{
			{{"tree", -2, -2, 4, 4}, {"flowerbed", 3, 3, 4, 2}},
			{{"pond", 0, 0, 8, 6}},
			{{"hedge", 0, -3, 8, 2}, {"hedge", -3, 0, 2, 4}},
			{{"patio", 0, 0, 8, 8}, {"couch", 0, 0, 4, 2}},
			{{"tree", -3, 3, 2, 2}, {"tree", 2, -2, 4, 4}},
			{{"flowerbed", 0, -2, 6, 2}, {"bench", 0, 3, 4, 2}},
			{{"rock", 2, 2, 2, 2}, {"tree", -3, -1, 2, 2}},
		},
		landmark: []prop{
			{"patio", 0, 0, 24, 24}, {"pavilion", 0, 0, 10, 10},
			{"tree", -9, -9, 2, 2}, {"tree", 9, -9, 2, 2}, {"tree", -9, 9, 2, 2}, {"tree", 9, 9, 2, 2},
		},
	},
	{
		ground: "downtown",
		lots: [][]prop{
			{{"office", 0, 0, 6, 6}},
			{{"carpark", 0, 0, 10, 8}, {"car", -3, 0, 2, 4}, {"car", 2, 0, 2, 4}},
			{{"desk", -2, -2, 4, 2}, {"safe", 3, 3, 2, 2}},
			{{"pool", 0, 0, 6, 4}},
			{{"office", -1, -2, 8, 4}, {"planter", 3, 4, 2, 2}},
			{{"coins", -3, 2, 2, 2}, {"safe", 2, -2, 2, 2}},
			{{"desk", 0, -3, 4, 2}, {"desk", 0, 2, 4, 2}},
		},
		landmark: []prop{
			{"carpark", 0, 0, 24, 24}, {"tower", 0, 0, 10, 10},
			{"coins", -9, -9, 2, 2}, {"coins", 9, -9, 2, 2}, {"coins", -9, 9, 2, 2}, {"coins", 9, 9, 2, 2},
		},
	},
}
