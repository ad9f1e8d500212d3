package bolt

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
	ErrConstraint      = errors.New("a constraint refused the change")
	ErrWrongType       = errors.New("a stored value has the wrong type")
	// ErrTryAgain marks a lost race, such as a deadlock, that a retry settles.
	ErrTryAgain = errors.New("other clients kept getting in the way")

	// These pass too, but no other client of the board is to blame.
	ErrLeaderChanged = errors.New("the cluster is changing its leader")
	ErrOverloaded    = errors.New("the server has no room for another transaction")
	ErrLoginService  = errors.New("the service that checks the server's logins does not answer")
	ErrTemporary     = errors.New("the server reported a temporary fault")
	// ErrStackOverflow is classed as transient by Neo4j, but comes again every time.
	ErrStackOverflow = errors.New("the statement overflowed the server's stack")

	// ErrForbidden is also an [ErrReadOnly], since that is what it means for most work.
	ErrForbidden = fmt.Errorf("%w by this user", ErrReadOnly)

	ErrNoLeader          = errors.New("no server takes writes to the database at present")
	ErrMemberUnreachable = errors.New("cannot connect to the address that the server routes to")

	errNotLeader = fmt.Errorf("%w: this one is not the leader", ErrNoLeader)
	errSilent    = fmt.Errorf("%w on a connection that went silent", ErrTimeout)
)

// IsOutage reports whether a failure means that the database is away.
func IsOutage(err error) bool {
	return isAny(err, ErrUnreachable, ErrUnknownHost, ErrConnectionLost, ErrTimeout, ErrNoLeader, ErrMemberUnreachable, ErrLeaderChanged)
}

// UnknownOutcomeError is the failure that kept a client from finding out whether
// its COMMIT took effect. It is also an [ErrOutcomeUnknown].
type UnknownOutcomeError struct{ Cause error }

func (e *UnknownOutcomeError) Error() string {
	return fmt.Sprintf("%v: %v", ErrOutcomeUnknown, e.Cause)
}

func (e *UnknownOutcomeError) Unwrap() []error { return []error{ErrOutcomeUnknown, e.Cause} }

type commitError struct{ cause error }

func (e *commitError) Error() string { return "at COMMIT, " + e.cause.Error() }

func (e *commitError) Unwrap() error { return e.cause }

// classify turns a driver's error into one of ours.
func classify(err error, routed bool) error {
	if refusal, ok := errors.AsType[*neo4j.Neo4jError](err); ok {
		if kind := kindOfRefusal(refusal); kind != nil {
			return fmt.Errorf("%w (%s)", kind, strings.TrimSpace(refusal.Msg))
		}
		return fmt.Errorf("the server refused: %s (%s)", refusal.Msg, refusal.Code)
	}
	// The driver's routing errors hide their cause, so only the text can tell.
	text := strings.TrimPrefix(err.Error(), "ConnectivityError: ")
	switch {
	case containsAny(text, ErrNoLeader.Error(), "no writers", "no readers"):
		return ErrNoLeader
	case routed && containsAny(text, "dial tcp") && !containsAny(text, "routing table"):
		return fmt.Errorf("%w (%s)", ErrMemberUnreachable, text[strings.Index(text, "dial tcp"):])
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
	case "WriteOnReadOnlyAccessDatabase":
		return ErrReadOnly
	case "Forbidden":
		return ErrForbidden
	case "NotALeader", "ForbiddenOnReadOnlyDatabase":
		return errNotLeader
	case "MemoryPoolOutOfMemoryError", "TransactionOutOfMemoryError", "TransactionMemoryLimit", "OutOfMemoryError":
		return ErrOutOfMemory
	case "DatabaseUnavailable", "AuthorizationExpired":
		return ErrConnectionLost
	case "Terminated", "LockClientStopped":
		// A server that is shutting down ends transactions just as an administrator does.
		if containsAny(refusal.Msg, "not currently available", "unavailable", "shut", "leader") {
			return ErrConnectionLost
		}
		return nil
	case "DeadlockDetected", "LockAcquisitionTimeout", "Outdated", "ConstraintsChanged", "SchemaModifiedConcurrently",
		"EquivalentSchemaRuleAlreadyExists", "ConstraintAlreadyExists", "EntityNotFound":
		return ErrTryAgain
	case "LeaderSwitch", "LeaseExpired", "ReplicationFailure":
		return ErrLeaderChanged
	case "NoThreadsAvailable", "MaximumTransactionLimitReached":
		return ErrOverloaded
	case "AuthProviderTimeout", "AuthProviderFailed":
		return ErrLoginService
	case "StackOverFlowError":
		return ErrStackOverflow
	case "ConstraintValidationFailed":
		return ErrConstraint
	case "TypeError":
		return ErrWrongType
	case "SyntaxError":
		return ErrTooOld
	}
	switch {
	case strings.Contains(refusal.Msg, "logical size limit"):
		return ErrQuota
	case refusal.Classification() == "TransientError":
		return ErrTemporary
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
