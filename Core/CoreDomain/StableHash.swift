extension Sequence<UInt8> {
    /// The 64-bit FNV-1a hash of the bytes. It may be stored, unlike Swift's own hash, which
    /// differs in every run.
    @inlinable public var stableHash: UInt64 {
        let offsetBasis: UInt64 = 0xCBF2_9CE4_8422_2325
        return stableHash(after: offsetBasis)
    }

    /// The hash of some earlier bytes followed by these, given the hash of the earlier ones.
    @inlinable public func stableHash(after earlierHash: UInt64) -> UInt64 {
        let prime: UInt64 = 0x100_0000_01B3

        var hash = earlierHash
        for byte in self {
            hash = (hash ^ UInt64(byte)) &* prime
        }
        return hash
    }
}
