import CoreDomain
import Testing

struct StableHashTests {
    /// Hashes are stored, so these values must never change.
    @Test func givesThePublishedValuesOfFNV1a() {
        #expect("".utf8.stableHash == 0xCBF2_9CE4_8422_2325)
        #expect("foobar".utf8.stableHash == 0x8594_4171_F739_67E8)
    }
}
