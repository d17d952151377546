//go:build ci || nosound

package sound

import "errors"

func openDevice() (device, error) { return nil, errors.New("built without sound") }
