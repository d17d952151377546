package apptest

import (
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	gamerecord "madang/gamecore/record"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
)

func TestASharedGameOpensBesideTheOneInProgress(t *testing.T) {
	c := config()
	write(t, c, "tictactoe.save.json", record("tictactoe", twoPeople, `"1","4","2"`))
	app := uitest.Start(t, c)
	app.Press("Resume", "Menu", "Share this game", "Copy as text", "OK")
	if copied := fyne.CurrentApp().Clipboard().Content(); !regexp.MustCompile(`^madang1z[a-z0-9]{1,120}$`).MatchString(copied) {
		t.Errorf("copied %q, which is not short text", copied)
	}
	app.Press("Menu", "Share this game", "Save as a file", "OK")
	app.Type(fyne.Key9, fyne.KeyEscape)
	mine := read(t, c, "tictactoe.save.json")

	for _, way := range [][]string{{"Paste"}, {"From a file"}} {
		app.Press("Join")
		app.Press(way...)
		app.Expect("3 / 3")
		app.Press("Play on from here")
		app.Expect("Practice")
		app.Press("Back")
	}
	if got := read(t, c, "tictactoe.save.json"); got != mine {
		t.Errorf("the game in progress became %s", got)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	good := record("tictactoe", twoPeople, `"1","4"`)
	short, err := gamerecord.Pack([]byte(good))
	if err != nil {
		t.Fatal(err)
	}
	refusals := []struct{ text, english, korean string }{
		{" \n", "It is empty", "비어 있어요"},
		{"dear diary", "not a Madang game", "기록도 아니에요"},
		{good[:len(good)-9], "cut short", "잘렸어요"},
		{short[:len(short)-9], "cut short", "잘렸어요"},
		{short[:20] + "aaaaaaaa" + short[20:], "changed on the way", "글자가 바뀌었어요"},
		{strings.Replace(good, `"moves"`, `"mvoes"`, 1), "missing or out of place", "빠지거나"},
		{good + record("tictactoe", twoPeople, `"2"`), "more than one game", "여러 판"},
		{record("yutnori", "{\"sides\":[{\"name\":\"\xc7\xd2\"},{}]}", ""), "not UTF-8", "UTF-8로 저장된"},
		{record("journey", `{"level":""}`, `"up12"`), "asterisks", "별표"},
		{record("go", "{}", ""), "does not have", "없는 놀이"},
		{record("tictactoe", `{"size":9,"line":3}`, ""), "settings are not possible", "설정이 잘못"},
		{record("tictactoe", twoPeople, `"1","4","4"`), "Move 3 (“4”)", "3번째 수"},
		{record("yutnori", `{"rules":{"pieces":2},"sides":[{},{}],"realSticks":true}`, `"yut*10001"`), "for this game is 10000", "10000수까지"},
		{strings.Replace(good, `"version":1`, `"version":9`, 1), "a newer Madang", "새 버전"},
		{good + strings.Repeat(" ", gamerecord.MaxSize), "the limit is 4 MB", "4MB까지"},
	}
	for _, language := range []words.Language{words.English, words.Korean} {
		c := config()
		c.Language = language
		app := uitest.Start(t, c)
		for _, refusal := range refusals {
			app.Window.OpenRecord([]byte(refusal.text))
			app.Settle()
			app.Expect(map[words.Language]string{words.English: refusal.english, words.Korean: refusal.korean}[language])
			app.Type(fyne.KeyEscape)
		}
	}
}

func TestABrokenLinkIsShownBeforeItIsFollowed(t *testing.T) {
	link := serveRooms(t) + "/r/K7M2QX"
	app := uitest.Start(t, config())
	app.Press("Join")
	typeIn(app, strings.Replace(link, ".1:", ".1: ", 1)+"로 들어와")
	app.Press("Open")
	app.Settle()
	app.Expect("The link was not clear")
	if shown := uitest.Find[*controls.Entry](app)[0].Text; shown != link {
		t.Fatalf("the field holds %q", shown)
	}
	app.Press("Open")
	await(app, "There is no such room")
}

func TestSettingsSayWhyAServerIsRefused(t *testing.T) {
	server := serveRooms(t)
	app := uitest.Start(t, config())
	app.Press("Settings", "Play with people far away")
	typeIn(app, server+"/r/K7M2QX")
	app.Expect("That is a room's link")
	typeIn(app, "https://"+server)
	app.Expect("doubled or mistyped")
	typeIn(app, strings.TrimPrefix(server, "http://"))
	app.Expect("For people far apart")
	app.Restart()
	app.Press("Yutnori", "Everyone’s phones")
	await(app, server+"/r/")
}
