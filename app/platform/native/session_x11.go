//go:build !windows && !darwin

package native

// FollowSession has nothing to do: a session ends with a signal, and a click on the icon is a second launch.
func FollowSession(SessionHooks) {}
