package core

// Try is Do for a caller that also wants the events.
func (c *Core) Try(r Request) ([]Event, error) {
	err := r.try(c)
	return c.publish(), err
}
