package stats_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func TestTheOthersPlayOnForPlacesAndTheStoryIsSaved(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1},"realSticks":true,
		"sides":[{"name":"Big","members":["Min","Jun"]},{"name":"Small"},{}]`)
	g.Finish()
	g.Expect("Winner: Big")
	g.Press("Play on for second")
	g.Expect("Small to play")
	g.Finish()
	g.Expect("Winner: Big")
	if g.Shows("Play on") {
		t.Error("there is no place left to play for")
	}
	g.Press("How it went")
	if texts := strings.Join(g.Texts(), "|"); !strings.Contains(texts,
		"1st|Big (Min · Jun)|2nd|Small|3rd|Green|Most yut and mo: 2|Min · Small") {
		t.Errorf("the story is %s", texts)
	}
	g.Press("Save as a picture")
	g.Expect(".png")
	poster, err := png.Decode(bytes.NewReader(g.Config.Picker.(*uitest.OneFile).Data))
	if err != nil || poster.Bounds().Dx() != 1080 {
		t.Fatalf("the picture: %v", err)
	}
	g.Press("OK", "Close", "Back", "History", "Figures")
	g.Settle()
	if texts := strings.Join(g.Texts(), "|"); !strings.Contains(texts,
		"Wins by team|Big|1 of 1|Wins by person|Jun|1 of 1|Min|1 of 1|Small|0 of 1") {
		t.Errorf("the history is %s", texts)
	}
}

func TestTheChartSetsThrowsBesideTheirChances(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1},"sides":[{},{"computer":"greedy"}]`, "do", "do:w-1", "gae", "gae:w-2",
		"yut", "yut", "yut")
	g.Press("Back", "History", "Figures")
	g.Settle()
	if texts := strings.Join(g.Texts(), " "); !strings.Contains(texts, "Do 25.0% 0.0% 11.5% Gae 0.0% 100.0% 34.6%") {
		t.Errorf("chart: %s", texts)
	}
}
