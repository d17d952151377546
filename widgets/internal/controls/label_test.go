package controls

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"madang/widgets/internal/look"
)

func BenchmarkWrappingAParagraph(b *testing.B) {
	theme := look.LightTheme
	test.NewTempApp(b).Settings().SetTheme(&theme)
	label := Body("네 가지 놀이의 끝낸 판을 모두 지울까요? 되돌릴 수 없어요. 하던 판과 최고 점수, 등급은 남아요.")
	for b.Loop() {
		label.HeightFor(280)
	}
}
