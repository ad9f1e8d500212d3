package store

import (
	"errors"
	"fmt"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// Kinds of failure, to be matched with [errors.Is].
var (
	ErrUnreachable     = errors.New("cannot connect")
	ErrUnknownHost     = errors.New("the host name is not known")
	ErrConnectionLost  = errors.New("the server closed the connection or is not ready")
	ErrNotBolt         = errors.New("the port answers HTTP, not Bolt")
	ErrCertificate     = errors.New("the server's certificate is not trusted")
	ErrNeedsEncryption = errors.New("the server accepts only encrypted connections")
	ErrNoEncryption    = errors.New("the server does not offer encryption")
	ErrLogin           = errors.New("the server refused the user name or password")
	ErrPasswordExpired = errors.New("the server wants this user's password changed first")
	ErrNoDatabase      = errors.New("the database does not exist")
	ErrReadOnly        = errors.New("the database cannot be written to")
	ErrOutOfMemory     = errors.New("the server ran out of transaction memory")
	ErrQuota           = errors.New("the database is full")
	ErrTimeout         = errors.New("the server did not answer")
	ErrLockTimeout     = errors.New("another client holds the board's lock, or the server has gone silent")
	ErrOutcomeUnknown  = errors.New("the outcome of the last change is unknown")
	ErrTooOld          = errors.New("the server does not understand this program's Cypher")

	ErrHalfBuilt     = errors.New("is not whole: its build or deletion was interrupted")
	ErrDamaged       = errors.New("is damaged")
	ErrFormatVersion = errors.New("was stored in another format")
	ErrOrphans       = errors.New("has no LifeBoard node, but there are cells that name it")

	// errTryAgain marks a lost race, such as a deadlock, that a retry settles.
	errTryAgain   = errors.New("other clients kept getting in the way")
	errConstraint = errors.New("a constraint refused the change")
	errWrongType  = errors.New("a stored value has the wrong type")
)

// classify turns a driver's error into one of ours.
func classify(err error) error {
	if refusal, ok := errors.AsType[*neo4j.Neo4jError](err); ok {
		if kind := kindOfRefusal(refusal); kind != nil {
			return fmt.Errorf("%w (%s)", kind, strings.TrimSpace(refusal.Msg))
		}
		return fmt.Errorf("the server refused: %s (%s)", refusal.Msg, refusal.Code)
	}
	// The driver's routing errors hide their cause, so only the text can tell.
	text := strings.TrimPrefix(err.Error(), "ConnectivityError: ")
	switch {
	case containsAny(text, "no writers"):
		return ErrReadOnly
	case containsAny(text, "responded HTTP"):
		return ErrNotBolt
	case containsAny(text, "x509:"):
		return fmt.Errorf("%w (%s)", ErrCertificate, text[strings.Index(text, "x509:"):])
	case containsAny(text, ": lookup "):
		return fmt.Errorf("%w (%s)", ErrUnknownHost, text[strings.Index(text, "lookup "):])
	case containsAny(text, "dial tcp"):
		return fmt.Errorf("%w (%s)", ErrUnreachable, text[strings.LastIndex(text, ": ")+2:])
	case neo4j.IsConnectivityError(err), containsAny(text, "EOF", "could not find any servers"):
		return fmt.Errorf("%w (%s)", ErrConnectionLost, text)
	}
	return err
}

func kindOfRefusal(refusal *neo4j.Neo4jError) error {
	switch refusal.Title() {
	case "Unauthorized", "AuthenticationRateLimit":
		return ErrLogin
	case "CredentialsExpired":
		return ErrPasswordExpired
	case "DatabaseNotFound":
		return ErrNoDatabase
	case "WriteOnReadOnlyAccessDatabase", "ForbiddenOnReadOnlyDatabase", "Forbidden":
		return ErrReadOnly
	case "MemoryPoolOutOfMemoryError", "TransactionOutOfMemoryError", "TransactionMemoryLimit", "OutOfMemoryError":
		return ErrOutOfMemory
	case "DatabaseUnavailable", "NotALeader", "AuthorizationExpired":
		return ErrConnectionLost
	case "Terminated", "LockClientStopped":
		// A server that is shutting down ends transactions just as an administrator does.
		if containsAny(refusal.Msg, "not currently available", "unavailable", "shut") {
			return ErrConnectionLost
		}
		return nil
	case "EquivalentSchemaRuleAlreadyExists", "ConstraintAlreadyExists", "EntityNotFound":
		return errTryAgain
	case "ConstraintValidationFailed":
		return errConstraint
	case "TypeError":
		return errWrongType
	case "SyntaxError":
		return ErrTooOld
	}
	switch {
	case strings.Contains(refusal.Msg, "logical size limit"):
		return ErrQuota
	case refusal.Classification() == "TransientError":
		return errTryAgain
	}
	return nil
}

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

func isAny(err error, kinds ...error) bool {
	for _, kind := range kinds {
		if errors.Is(err, kind) {
			return true
		}
	}
	return false
}

// unknownIfInDoubt is for an error that retries could not settle.
func unknownIfInDoubt(err error) error {
	if errors.Is(err, errInDoubt) {
		return fmt.Errorf("%w: %w", ErrOutcomeUnknown, err)
	}
	return err
}

func damaged(board, format string, args ...any) error {
	return fmt.Errorf("board %q %w: %s", board, ErrDamaged, fmt.Sprintf(format, args...))
}
