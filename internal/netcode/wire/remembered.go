package wire

// Fingerprint is the start of a SHA-256 hash. It is too long to forge, and short enough that
// hundreds fit in a checkpoint. The zero value is that of nothing.
type Fingerprint [12]byte

// Fingerprint shortens the hash.
func (h TokenHash) Fingerprint() Fingerprint { return Fingerprint(h[:]) }

// SavedMember is someone in a [Checkpoint] who belongs to the room, and has no seat.
type SavedMember struct {
	Person
	Token  Fingerprint
	Helper bool
	Record Record
	// Pupil is only for a class.
	Pupil PupilRecord
}

// SavedKick is someone in a [Checkpoint] whom the room turns away. Format 1 has only the Token.
type SavedKick struct {
	Person
	Token, Browser Fingerprint
	// Record is theirs again if the kick is undone.
	Record Record
	// A Watcher becomes no member when the kick is undone.
	Watcher bool
}

func (c codec) savedMember(m *SavedMember) {
	c.person(&m.Person)
	c.fingerprint(&m.Token)
	c.flag(&m.Helper)
	c.record(&m.Record)
}

func (c codec) savedKick(k *SavedKick) {
	c.person(&k.Person)
	c.fingerprint(&k.Token)
	c.fingerprint(&k.Browser)
	c.record(&k.Record)
	c.flag(&k.Watcher)
}

func (c codec) kickOfFormat1(k *SavedKick) {
	var hash TokenHash
	c.tokenHash(&hash)
	k.Token = hash.Fingerprint()
}

func (c codec) fingerprint(f *Fingerprint) {
	known := *f != Fingerprint{}
	c.flag(&known)
	for i := 0; known && i < len(f); i++ {
		c.octet(&f[i])
	}
}
