import java.util.List;

public class Trip {
  private List<Leg> legs;

  public List<Leg> getLegs() {
    return legs;
  }

  public void setLegs(List<Leg> legs) {
    this.legs = legs;
  }
}
