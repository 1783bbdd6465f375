package document

import "syscall/js"

// A browser has the tables of characters already, and Go's would be an eighth of its engine.

func decodeAs(in charset, data []byte) string {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	return js.Global().Get("TextDecoder").New(string(in)).Call("decode", bytes).String()
}

func normalise(text string) string {
	return js.Global().Get("String").Get("prototype").Get("normalize").Call("call", text, "NFKC").String()
}
