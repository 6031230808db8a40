extension Sequence<UInt8> {
    /// A hash that may be stored, which Swift's own may not, since it differs in every run. It is FNV-1a.
    @inlinable public var stableHash: UInt64 {
        reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }
}
