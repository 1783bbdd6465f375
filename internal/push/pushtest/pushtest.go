// Package pushtest is a push service on loopback and the browser behind it, for tests.
// It checks the sender's signature (RFC 8292) and decrypts each message (RFC 8291).
package pushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// A Service holds one subscription.
type Service struct {
	// URL is the service's origin, to be listed as a push host.
	URL string
	// Endpoint, P256dh and Auth are the subscription.
	Endpoint, P256dh, Auth string
	// Messages has each message that was properly signed and encrypted.
	Messages chan Message
	// Refusals has the answers to give before any message is taken.
	Refusals chan Refusal

	key    *ecdh.PrivateKey
	secret []byte
}

// A Refusal is an answer other than success.
type Refusal struct {
	Status     int
	RetryAfter string
}

// A Message is one push message, decrypted.
type Message struct {
	Payload, Topic, SenderKey, Contact string
}

var b64 = base64.RawURLEncoding

// Start starts a service that lasts as long as the test, and fails it on a faulty message.
func Start(t testing.TB) *Service {
	t.Helper()
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	s := &Service{Messages: make(chan Message, 1000), Refusals: make(chan Refusal, 100), key: key, secret: []byte(rand.Text()[:16])}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		message, err := s.receive(r)
		if err != nil {
			t.Errorf("push service: %v", err)
			w.WriteHeader(http.StatusBadRequest)
			return
		}
		select {
		case refusal := <-s.Refusals:
			w.Header().Set("Retry-After", refusal.RetryAfter)
			w.WriteHeader(refusal.Status)
		default:
			s.Messages <- message
			w.WriteHeader(http.StatusCreated)
		}
	}))
	t.Cleanup(server.Close)
	s.URL, s.Endpoint = server.URL, server.URL+"/send/"+rand.Text()
	s.P256dh, s.Auth = b64.EncodeToString(key.PublicKey().Bytes()), b64.EncodeToString(s.secret)
	return s
}

func (s *Service) receive(r *http.Request) (Message, error) {
	if r.Method != http.MethodPost || r.Header.Get("Content-Encoding") != "aes128gcm" || r.Header.Get("TTL") == "" {
		return Message{}, fmt.Errorf("not a push message: %s %v", r.Method, r.Header)
	}
	token, senderKey, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Authorization"), "vapid t="), ", k=")
	contact, err := verify(token, senderKey, "http://"+r.Host)
	if err != nil {
		return Message{}, err
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return Message{}, err
	}
	payload, err := s.decrypt(body)
	return Message{string(payload), r.Header.Get("Topic"), senderKey, contact}, err
}

func verify(token, senderKey, audience string) (contact string, err error) {
	decode := func(text string) []byte {
		data, _ := b64.DecodeString(text) // what is malformed fails to verify
		return data
	}
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), decode(senderKey))
	parts := strings.Split(token, ".")
	if err != nil || len(parts) != 3 || len(decode(parts[2])) != 64 {
		return "", errors.New("malformed authorization")
	}
	digest, signature := sha256.Sum256([]byte(parts[0]+"."+parts[1])), decode(parts[2])
	if !ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		return "", errors.New("wrong signature")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	err = json.Unmarshal(decode(parts[1]), &claims)
	if left := time.Until(time.Unix(claims.Exp, 0)); err != nil || claims.Aud != audience || left <= 0 || left > 24*time.Hour {
		return "", fmt.Errorf("wrong claims %+v", claims)
	}
	return claims.Sub, nil
}

func (s *Service) decrypt(body []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd || len(body) > 4096 {
		return nil, fmt.Errorf("a body of %d bytes", len(body))
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	shared, err := s.key.ECDH(sender)
	derive := func(secret, salt []byte, info string, length int) []byte {
		key, failure := hkdf.Key(sha256.New, secret, salt, info, length)
		err = errors.Join(err, failure)
		return key
	}
	material := derive(shared, s.secret, "WebPush: info\x00"+string(s.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	key := derive(material, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce := derive(material, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	payload, last := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if err == nil && !last {
		err = errors.New("wrong padding")
	}
	return payload, err
}
