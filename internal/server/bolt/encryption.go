package bolt

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"strings"
	"time"
)

// boltHello is the protocol's magic number and an offer of versions 5.0 to 5.8.
const boltHello = "\x60\x60\xb0\x17" + "\x00\x08\x08\x05" + "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

// encryptionMismatch finds out why a port accepts and then hangs up. A server
// that is starting does so, and so does one that disagrees with the URI about
// encryption; only the first is worth waiting for. No credentials are sent.
func (c *Client) encryptionMismatch(ctx context.Context) error {
	target := c.driver.Target()
	address := target.Host
	if target.Port() == "" {
		address = net.JoinHostPort(target.Hostname(), "7687")
	}
	encrypted := strings.Contains(target.Scheme, "+s")
	// A server that has just come up may speak both ways, hence the second look.
	if !speaksBolt(ctx, address, !encrypted) || speaksBolt(ctx, address, encrypted) {
		return nil
	}
	if encrypted {
		return ErrNoEncryption
	}
	return ErrNeedsEncryption
}

func speaksBolt(ctx context.Context, address string, encrypted bool) bool {
	deadline := time.Now().Add(time.Second)
	conn, err := (&net.Dialer{Deadline: deadline}).DialContext(ctx, "tcp", address)
	if err != nil {
		return false
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if conn.SetDeadline(deadline) != nil {
		return false
	}
	var stream io.ReadWriter = conn
	if encrypted {
		// The question is whether it speaks TLS at all, not who it is.
		stream = tls.Client(conn, &tls.Config{InsecureSkipVerify: true})
	}
	if _, err := io.WriteString(stream, boltHello); err != nil {
		return false
	}
	var version [4]byte
	_, err = io.ReadFull(stream, version[:])
	return err == nil && version[0] == 0
}
