package dev.firn.net;

/**
 * How good a link has been lately.
 *
 * @param roundTripMs the smoothed time there and back
 * @param jitterMs the smoothed difference from that
 * @param loss the share of the packets sent to this peer that did not come, over the whole session
 */
public record Ping(double roundTripMs, double jitterMs, double loss) {}
