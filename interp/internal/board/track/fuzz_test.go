package track

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzNotation(f *testing.F) {
	for _, seed := range []string{
		"city=revenue:20,slots:2,loc:1.5;path=a:0,b:_0;path=a:_0,b:3,track:dual;label=B",
		"offboard=revenue:yellow_30|brown_60|diesel_90,groups:A|B,hide:1;path=a:4,b:_0,terminal:1,lanes:2",
		"junction;town=revenue:10,route:optional,visit_cost:0;path=a:1,b:_0,ignore:1;path=a:_0,b:_1;path=a:2,b:5,a_lane:2.0,b_lane:3.1",
		"upgrade=cost:80,terrain:water|mountain;border=edge:2,type:province,cost:5;stub=edge:1;icon=image:a/b,sticky:1",
		"future_label=label:Y,color:green;frame=color:#fff; stripes=color:red;",
	} {
		_, err := Parse("seed", 1, seed)
		require.NoError(f, err)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, notation string) {
		tile, err := Parse("fuzz", 1, notation)
		if err == nil {
			require.LessOrEqual(t, len(tile.Stops), MaxStops)
			return
		}
		var mistake *NotationError
		require.ErrorAs(t, err, &mistake)
		require.True(t, 0 <= mistake.Offset && mistake.Offset <= len(notation), "the caret is at %d", mistake.Offset)
	})
}
